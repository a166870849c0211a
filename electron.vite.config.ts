import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

/** Flat, so that `import.meta.dirname` is the same in every chunk. CommonJS starts sooner, and a sandboxed preload needs it. */
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;

/** The About box shows the licences of the libraries that are built in. */
const license = { fileName: 'licences.md' };

export default defineConfig({
  main: {
    build: {
      target: 'node24',
      license,
      rolldownOptions: {
        input: { app: 'main/shell/main.ts', cli: 'main/cli/main.ts', worker: 'main/shell/worker.ts' },
        output,
      },
    },
  },
  preload: {
    build: { target: 'node24', rolldownOptions: { input: { preload: 'main/shell/preload.ts' }, output } },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false })],
    build: {
      target: 'chrome146',
      minify: true,
      license,
      // The content security policy allows no fonts inside style sheets.
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
