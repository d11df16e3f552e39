import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import type { Contender, Measurement, Workload } from '../harness.js';

/** What an app's bundle gains by importing the name, and nothing else, from the package. */
async function weigh(names: string, from: string): Promise<Contender> {
  const code = `export { ${names} } from '${from}';`;
  const { output } = await build({
    input: 'app',
    platform: 'browser',
    external: ['react'],
    write: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? code : null),
      },
    ],
    output: { minify: true },
  });
  return { name: from, figure: gzipSync(output[0].code, { level: 9 }).length };
}

function measurement(title: string, liftgate: Contender, peers: Contender[] = []): Measurement {
  return { title: `${title}, minified and gzipped`, unit: 'bytes', better: 'lower', liftgate, peers };
}

/** A size has no scale and no seed. */
export const run: Workload = async ({ scale }) => {
  if (scale !== 1) return [];
  const growthBook = await weigh('GrowthBook', '@growthbook/growthbook');
  return [
    {
      ...measurement('The browser client', await weigh('createClient', '@liftgate/sdk/browser'), [
        growthBook,
      ]),
      target: 2,
    },
    measurement(
      'React, with the client',
      await weigh('LiftgateProvider, useDecision', '@liftgate/sdk/react'),
    ),
    measurement('Page views', await weigh('trackPageViews', '@liftgate/sdk/browser/page-views')),
    measurement('Preview links', await weigh('previewToken', '@liftgate/sdk/browser/preview')),
  ];
};
