import { type Access, js } from './snippet-parts';

export interface PageCall extends Access {
  key: string;
  /** Without `anonymousId`, which the client adds. */
  context: object;
  fallback: unknown;
  /** Lines that report events. */
  tracks?: readonly string[];
}

function optionsOf({ url, secret, context }: PageCall): string[] {
  const own = Object.entries(context).filter(([name]) => name !== 'anonymousId');
  return [
    `  url: ${js(url)},`,
    `  key: ${js(secret ?? 'YOUR_CLIENT_KEY')},`,
    ...(own.length > 0 ? [`  context: ${js(Object.fromEntries(own))},`] : []),
  ];
}

export function browserSnippet(call: PageCall): string {
  const { url, key, fallback, tracks = [] } = call;
  const script = [
    'const liftgate = Liftgate.createClient({',
    ...optionsOf(call),
    '  preview: Liftgate.previewToken(),',
    '});',
    'await liftgate.ready;',
    '',
    '// Where the user meets the change. The last argument is the fallback.',
    `const { value, variant } = liftgate.decide(${js(key)}, ${js(fallback)});`,
    'console.log(variant, value);',
    ...(tracks.length > 0 ? ['', '// Where each of these happens.', ...tracks] : []),
  ];
  return [
    `<script src="${url}/sdk/liftgate.min.js"></script>`,
    '<script type="module">',
    // A value that holds "</script>" would end the element.
    script.join('\n').replaceAll('<', '\\u003c'),
    '</script>',
  ].join('\n');
}

export function reactSnippet(call: PageCall): string {
  const { key, fallback, tracks = [] } = call;
  const tracking = tracks.length > 0;
  return [
    'import { previewToken } from "@liftgate/sdk/browser/preview";',
    `import { LiftgateProvider, useDecision${tracking ? ', useLiftgate' : ''} } from "@liftgate/sdk/react";`,
    '',
    'const options = {',
    ...optionsOf(call),
    '  preview: previewToken(),',
    '};',
    '',
    '// The exposure is logged when this is on the page. The last argument is the fallback.',
    'function Feature() {',
    `  const { value } = useDecision(${js(key)}, ${js(fallback)});`,
    ...(tracking
      ? [
          '  const liftgate = useLiftgate();',
          '  const report = () => {',
          ...tracks.map((line) => `    ${line}`),
          '  };',
          '  return <button onClick={report}>{JSON.stringify(value)}</button>;',
        ]
      : ['  return <p>{JSON.stringify(value)}</p>;']),
    '}',
    '',
    'export default function App() {',
    '  return <LiftgateProvider options={options}><Feature /></LiftgateProvider>;',
    '}',
  ].join('\n');
}
