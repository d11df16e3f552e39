const project = (displayName, testMatch, options) => ({
  displayName,
  testMatch: testMatch.map((pattern) => `<rootDir>/${pattern}`),
  transform: {
    '\\.[jt]s$': [
      '@swc/jest',
      {
        jsc: {
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
          target: 'es2022',
        },
        module: { type: 'commonjs' },
      },
    ],
  },
  moduleNameMapper: {
    '^(#evaluator|@liftgate/sdk/evaluator)$': '<rootDir>/sdk/src/evaluator/index.ts',
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  // Reading a global is slow in Jest's sandbox, and the simulations read this one millions of times.
  sandboxInjectedGlobals: ['Math'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/sdk/dist', '<rootDir>/examples'],
  ...options,
});

const withServer = {
  globalSetup: '<rootDir>/test/support/before-all-files.ts',
  globalTeardown: '<rootDir>/test/support/after-all-files.ts',
};

export default {
  testTimeout: 120_000,
  maxWorkers: 2,
  maxConcurrency: 10,
  projects: [
    project('unit', ['{src,bench}/**/*.test.ts', 'sdk/src/**/*.test.ts', 'dashboard/src/**/*.test.ts']),
    project('api', ['test/{management,api,cli}/**/*.test.ts'], withServer),
    project('postgres', ['test/{management,postgres}/**/*.test.ts'], { globals: { onPostgres: true } }),
    project('browser', ['test/browser/**/*.test.ts'], withServer),
    project('examples', ['test/examples/**/*.test.ts'], withServer),
    project('package', ['test/package/**/*.test.ts']),
  ],
};
