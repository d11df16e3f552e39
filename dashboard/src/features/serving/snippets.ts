import type { Experiment } from '../experiments/experiments';
import type { PageCall } from './page-snippets';
import { type Metric, termsOf } from '../metrics/metrics';
import { type Access, curlPost, js, nodeProgram } from './snippet-parts';

export interface Example extends Access {
  experiment: Pick<Experiment, 'key' | 'unit' | 'variants' | 'control' | 'sticky' | 'bandit' | 'switchback'>;
  goals: readonly Metric[];
  id: string;
}

interface Properties {
  [name: string]: number | Properties;
}

/** Each event once, with every property that a goal adds up. */
function eventsOf(goals: readonly Metric[]): [string, Properties][] {
  const events = new Map<string, Properties>();
  for (const { event, value } of goals.flatMap(termsOf)) {
    if (event === undefined) continue;
    events.set(event, withProperty(events.get(event) ?? {}, value?.split('.').slice(1) ?? []));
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

function contextOf({ unit, switchback }: Example['experiment'], id: string): Record<string, string> {
  return { [unit]: id, ...(switchback?.region && { [switchback.region]: 'north' }) };
}

/** `between` is the code between an event's name and its properties. */
export function callOf({ experiment, goals, id, ...access }: Example, between = ''): Required<PageCall> {
  const { key, variants, control } = experiment;
  const fallback = variants.find((variant) => variant.key === control)?.value ?? null;
  const tracks = eventsOf(goals).map(
    ([event, properties]) =>
      `liftgate.track(${js(event)}${between}${Object.keys(properties).length > 0 ? `, ${js(properties)}` : ''});`,
  );
  return { ...access, key, context: contextOf(experiment, id), fallback, tracks };
}

export function nodeSnippet(example: Example): string {
  const { key, context, fallback, tracks, ...access } = callOf(example, ', context');
  const { sticky, bandit } = example.experiment;
  const decide = sticky || bandit ? 'await liftgate.decideRemote' : 'liftgate.decide';
  return nodeProgram(access, context, [
    '// Where the user meets the change. The last argument is the fallback.',
    `const { value, variant } = ${decide}(${js(key)}, context, ${js(fallback)});`,
    'console.log(variant, value);',
    ...(tracks.length > 0 ? ['', '// Where each of these happens.', ...tracks] : []),
  ]);
}

/** With no comments, which an interactive zsh would try to run. */
export function curlSnippet({ experiment, goals, id, ...access }: Example): string {
  const { key } = experiment;
  const context = contextOf(experiment, id);
  const { userId, anonymousId, ...traits } = context;
  const sender = { userId, anonymousId, ...(Object.keys(traits).length > 0 && { context: { traits } }) };
  return [
    curlPost(access, `/v1/decide/${key}`, { context }),
    ...eventsOf(goals).map(([event, properties]) =>
      curlPost(access, '/v1/track', { event, ...sender, properties }),
    ),
  ].join('\n\n');
}
