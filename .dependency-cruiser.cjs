/** The import layers. docs/contributing.md gives the reasons. */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const CONTROLLERS = '/controllers/|controller\\.ts$';

module.exports = {
  forbidden: [
    forbid('core-stands-alone', { path: '^src/core/' }, { path: '^src/', pathNot: '^src/core/' }),
    forbid(
      'widget-needs-only-core',
      { path: '^src/widget/' },
      { path: '^src/', pathNot: '^src/(core|widget)/' },
    ),
    forbid(
      'no-circle-in-widget',
      { path: '^src/widget/' },
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'layouts-know-no-controls',
      { path: '^src/layouts/' },
      { path: '^src/', pathNot: '^src/(core|widget|layouts)/' },
    ),
    forbid('controls-know-no-app', { path: '^src/controls/' }, { path: '^src/app/' }),
    forbid('toolkit-knows-no-game', { path: '^src/' }, { path: '^widgets/' }),
    forbid('public-entry-only', { path: '^widgets/' }, { path: '^src/', pathNot: '^src/index.ts' }),
    forbid(
      'no-game-imports-another',
      { path: '^widgets/([^/]+)/' },
      { path: '^widgets/', pathNot: '^widgets/($1|common)/' },
    ),
    forbid(
      'engines-import-only-engines',
      { path: '^widgets/[^/]+/engine/' },
      { path: '^(src|widgets)/', pathNot: '^widgets/[^/]+/engine/' },
    ),
    forbid('views-know-no-controller', { path: '/view/' }, { path: CONTROLLERS }),
    forbid('controllers-know-no-view', { path: CONTROLLERS }, { path: '/view/' }),
    forbid('imports-resolve', {}, { couldNotResolve: true, pathNot: '\\?' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
