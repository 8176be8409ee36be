import vue from '@vitejs/plugin-vue';

const tags = ['puzz-slider', 'hex-puzzle', 'polyomino-board', 'swede-crossword'];

export default {
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tags.includes(tag) } } }),
  ],
};
