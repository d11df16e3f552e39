import type { Experiment } from '../experiments/experiments';
import { type Metric, propertyOf } from '../metrics/metrics';

export interface Example {
  url: string;
  /** A server key. Without one, the code reads LIFTGATE_KEY. */
  secret: string | undefined;
  experiment: Pick<Experiment, 'key' | 'unit' | 'variants' | 'control'>;
  goals: readonly Metric[];
  id: string;
}

interface Properties {
  [name: string]: number | Properties;
}

/** Each event once, with every property that a goal adds up. */
function eventsOf(goals: readonly Metric[]): [string, Properties][] {
  const events = new Map<string, Properties>();
  for (const goal of goals) {
    const path = propertyOf(goal)?.split('.') ?? [];
    events.set(goal.event, withProperty(events.get(goal.event) ?? {}, path));
  }
  return [...events];
}

function withProperty(properties: Properties, [name, ...rest]: string[]): Properties {
  if (name === undefined) return properties;
  const inner = Object.hasOwn(properties, name) ? properties[name] : undefined;
  return {
    ...properties,
    [name]: rest.length === 0 ? 1 : withProperty(typeof inner === 'object' ? inner : {}, rest),
  };
}

/** JSON is JavaScript, and escapes whatever a name holds. */
function js(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/\n */g, ' ');
}

function shellWord(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

export function nodeSnippet({ url, secret, experiment, goals, id }: Example): string {
  const { key, unit, variants, control } = experiment;
  const fallback = variants.find((variant) => variant.key === control)?.value ?? null;
  const tracks = eventsOf(goals).map(
    ([event, properties]) =>
      `liftgate.track(${js(event)}, context${Object.keys(properties).length > 0 ? `, ${js(properties)}` : ''});`,
  );
  return [
    'import { createClient } from "@liftgate/sdk";',
    '',
    'const liftgate = await createClient({',
    `  url: ${js(url)},`,
    `  key: ${secret ? js(secret) : 'process.env.LIFTGATE_KEY'},`,
    '});',
    `const context = ${js({ [unit]: id })};`,
    '',
    '// Where the user meets the change. The last argument is the fallback.',
    `const { value, variant } = liftgate.decide(${js(key)}, context, ${js(fallback)});`,
    'console.log(variant, value);',
    ...(tracks.length > 0 ? ['', '// Where each of these happens.', ...tracks] : []),
    '',
    '// When your process ends.',
    'await liftgate.close();',
  ].join('\n');
}

/** With no comments, which an interactive zsh would try to run. */
export function curlSnippet({ url, secret, experiment: { key, unit }, goals, id }: Example): string {
  const post = (path: string, body: unknown): string =>
    [
      `curl ${shellWord(url + path)}`,
      `-H "Authorization: Bearer ${secret ?? '$LIFTGATE_KEY'}"`,
      `-H "Content-Type: application/json"`,
      `-d ${shellWord(JSON.stringify(body))}`,
    ].join(' \\\n  ');
  const context = { [unit]: id };
  const sender = unit === 'userId' || unit === 'anonymousId' ? context : { context: { traits: context } };
  return [
    post(`/v1/decide/${key}`, { context }),
    ...eventsOf(goals).map(([event, properties]) => post('/v1/track', { event, ...sender, properties })),
  ].join('\n\n');
}
