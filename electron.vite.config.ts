import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { build, type Plugin } from 'vite';

/** Flat, so that `import.meta.dirname` is the same in every chunk. CommonJS starts sooner, and a sandboxed preload needs it. */
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;

/** Each part of the build lists the libraries and fonts that went into it, for the About box. */
const license = { fileName: 'licences.json' };

/** The page of the guest frame is built apart, so that it shares no code with the windows. */
const guest: Plugin = {
  name: 'guest',
  closeBundle: async () => {
    await build({
      configFile: false,
      root: 'renderer/play/guest',
      // libxslt-wasm also has code for Node, which it never runs in a page but which Vite warns of.
      logLevel: 'error',
      worker: { format: 'es' },
      build: {
        target: 'chrome146',
        license,
        outDir: '../../../out/guest',
        emptyOutDir: true,
        assetsDir: '_guest',
        modulePreload: false,
      },
    });
  },
};

/** The page that phones load is built apart too, and for their browsers. */
const phone: Plugin = {
  name: 'phone',
  closeBundle: async () => {
    await build({
      configFile: false,
      root: 'renderer/phones/page',
      logLevel: 'warn',
      plugins: [svelte({ configFile: false })],
      build: {
        // The first with `light-dark()`, which the tokens are written in.
        target: ['chrome123', 'safari17.5'],
        license,
        outDir: '../../../out/phone',
        emptyOutDir: true,
        assetsDir: '',
        modulePreload: false,
      },
    });
  },
};

/** With this hint as a script's first line, V8's code cache holds all of it, and not only its top level. */
const cachedWhole: Plugin = {
  name: 'cached-whole',
  generateBundle: {
    order: 'post',
    handler: (_options, bundle) => {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const atStart = chunks.flatMap(({ isEntry, fileName, imports }) =>
        isEntry ? [fileName, ...imports] : [],
      );
      for (const chunk of chunks.filter(({ fileName }) => atStart.includes(fileName)))
        chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
    },
  },
};

export default defineConfig({
  main: {
    build: {
      target: 'node24',
      license,
      rolldownOptions: {
        input: {
          app: 'main/shell/main.ts',
          cli: 'main/cli/main.ts',
          worker: 'main/shell/worker.ts',
          reader: 'main/shell/reader.ts',
          'rules-host': 'main/play/threads/rules-host.ts',
          'rules-worker': 'main/play/threads/rules-worker.ts',
        },
        output,
      },
    },
  },
  preload: {
    build: { target: 'node24', rolldownOptions: { input: { preload: 'main/shell/preload.ts' }, output } },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false }), guest, phone, cachedWhole],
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
