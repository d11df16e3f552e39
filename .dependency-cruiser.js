/** A feature may import only those before it. */
const features = [
  'team',
  'events',
  'datasets',
  'imports',
  'profiles',
  'catalog',
  'lists',
  'assignments',
  'rulebook',
  'segments',
  'metrics',
  'experiments',
  'decisions',
  'decision-log',
  'manifests',
  'serving',
  'results',
  'planning',
  'steering',
  'acceleration',
  'explore',
  'audiences',
  'boards',
  'demo',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('evaluator-imports-nothing', { path: '^sdk/src/evaluator/' }, { pathNot: '^sdk/src/evaluator/' }),
    forbid(
      'sdk-has-no-dependencies',
      { path: '^sdk/src/', pathNot: '^sdk/src/(react|openfeature)/' },
      { pathNot: '^sdk/src/' },
    ),
    forbid('react-entry-needs-only-react', { path: '^sdk/src/react/' }, { pathNot: '^sdk/src/|/react/' }),
    forbid(
      'providers-need-only-openfeature',
      { path: '^sdk/src/openfeature/' },
      { pathNot: '^sdk/src/|@openfeature/' },
    ),
    forbid('server-imports-only-the-evaluator', { path: '^src/' }, { path: '^sdk/', pathNot: '/evaluator/' }),
    forbid('core-is-below-infra', { path: '^src/core/' }, { path: '^src/(?!core/)' }),
    forbid('core-has-no-io', { path: '^src/core/' }, { dependencyTypes: ['core'] }),
    forbid(
      'core-has-no-framework',
      { path: '^src/core/' },
      { path: 'node_modules/(@nestjs|@duckdb|typeorm)/' },
    ),
    forbid('infra-is-below-features', { path: '^src/infra/' }, { path: '^src/(features|cli)/' }),
    forbid('features-are-below-the-cli', { path: '^src/features/' }, { path: '^src/cli/' }),
    forbid(
      'dashboard-uses-only-the-api-and-the-language',
      { path: '^dashboard/' },
      { path: '^src/', pathNot: '^src/core/language/index\\.ts$' },
    ),
    forbid(
      'features-are-listed',
      { path: '^src/features/', pathNot: `^src/features/(${features.join('|')})/` },
      {},
    ),
    ...features.flatMap((feature, position) => [
      forbid(
        `${feature}-is-entered-through-its-index`,
        { pathNot: `^src/features/${feature}/` },
        { path: `^src/features/${feature}/(?!index\\.ts$)` },
      ),
      forbid(
        `${feature}-is-imported-only-by-later-features`,
        { path: `^src/features/(${features.slice(0, position).join('|')})/` },
        { path: `^src/features/${feature}/` },
      ),
    ]),
  ],
  options: {
    exclude: { path: '\\.test\\.ts$' },
    doNotFollow: { path: 'node_modules|/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
