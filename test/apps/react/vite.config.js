export default ({ isSsrBuild }) => ({
  build: {
    outDir: isSsrBuild ? 'server' : 'dist',
    rolldownOptions: isSsrBuild
      ? {}
      : { input: `${import.meta.dirname}/client.tsx`, output: { entryFileNames: 'client.js' } },
  },
  // Only React's development build reports a mismatch on hydration.
  define: { 'process.env.NODE_ENV': '"development"' },
});
