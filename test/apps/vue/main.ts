import { createApp, h, render } from 'vue';
import App from './App.vue';

createApp(App).mount('#app');

// A second tag, whose props the test changes.
const setProps = (props: object) =>
  render(h('hex-puzzle', { ...props }), document.getElementById('spare')!);
Object.assign(window, { setProps });
