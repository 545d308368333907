// The page. The parts that run on Node are in vite.node.config.ts.
import { defineConfig, type Plugin } from 'vite';
import { modelLayout } from './scripts/lib/modelLayout.mjs';

/** Hot reload needs a WebSocket and inline styles, which the page's own policy refuses. */
const hotReloadPolicy: Plugin = {
  name: 'hot-reload-policy',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace(
      /(http-equiv="Content-Security-Policy"\s+content=")[^"]*/,
      "$1default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; connect-src 'self' ws://127.0.0.1:*",
    ),
};

export default defineConfig(({ command }) => ({
  // While it is served, the model may be edited before any reload, so each load is a layout of its own.
  define: { MODEL_LAYOUT: command === 'serve' ? 'performance.timeOrigin' : JSON.stringify(modelLayout()) },
  root: 'src',
  base: './',
  publicDir: false,
  cacheDir: '../node_modules/.vite',
  plugins: [hotReloadPolicy],
  server: { host: '127.0.0.1' },
  build: {
    outDir: '../dist/page',
    emptyOutDir: true,
    target: 'es2023',
    // The page's policy allows no inline script.
    modulePreload: false,
    // A request for a file goes through the main process, so the two fonts that every launch needs are inlined.
    assetsInlineLimit: (file) => /-latin-\d+-normal\.woff2$/.test(file),
    // One script for the Main Menu, one for the other screens, and one for each game.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } } },
    // The page is read from disk, so its size on a network does not matter.
    chunkSizeWarningLimit: Infinity,
    reportCompressedSize: false,
  },
}));
