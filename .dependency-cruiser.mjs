// What may import what. docs/architecture.md gives the reasons.
export default {
  forbidden: [
    { name: 'shared-stands-alone', from: { path: '^shared/' }, to: { path: '^(main|renderer)/' } },
    {
      name: 'main-and-renderer-stay-apart',
      from: { path: '^(main|renderer)/' },
      to: { path: '^(main|renderer)/', pathNot: '^$1/' },
    },
    { name: 'node-only-in-main', from: { path: '^(shared|renderer)/' }, to: { dependencyTypes: ['core'] } },
    {
      name: 'electron-only-in-the-shell',
      from: { pathNot: '^main/shell/' },
      to: { path: '^node_modules/electron/' },
    },
    { name: 'sqlite-only-in-the-store', from: { pathNot: '^main/store/' }, to: { path: 'better-sqlite3' } },
    {
      name: 'svelte-only-in-the-renderer',
      from: { pathNot: '^renderer/' },
      to: { path: '^node_modules/svelte/' },
    },
    {
      name: 'features-stay-apart',
      from: {
        path: '^(?:main|renderer|shared)/([^/]+)/',
        pathNot: '^(main/(shell|cli)|renderer/shell|shared/calls)/',
      },
      to: {
        path: '^(main|renderer|shared)/[^/]+/',
        pathNot: '^[^/]+/($1|core|calls|store|ui|library|cards)/',
      },
    },
    { name: 'no-circles', from: { path: '^main/(core|shell|store)/' }, to: { circular: true } },
    { name: 'every-import-resolves', from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['svelte', 'import', 'require', 'default', 'types'],
    },
  },
};
