import { invalidInput } from '../validate.js';
import { boundariesOf, type SlotRange } from './allocations.js';
import type { Definition } from './definition.js';
import { designIssues, type Issue } from './design-faults.js';
import { overlap } from './layers.js';
import { isSticky } from './options.js';
import type { Span } from './run.js';
import { metricsOf } from './roles.js';

/** Refuses a definition whose fields are each valid but do not fit together. */
export function checkDefinition(
  definition: Definition,
  ranges: readonly SlotRange[],
  layerSlots: readonly Span[],
): void {
  const issues = [
    ...variantIssues(definition),
    ...referenceIssues(definition),
    ...metricIssues(definition),
    ...repeats(definition.dimensions, 'dimensions'),
    ...repeats(definition.heldOutBy, 'heldOutBy'),
    ...designIssues(definition),
    ...rangeIssues(definition, ranges),
    ...layerIssues(definition, layerSlots),
  ];
  if (issues.length > 0) throw invalidInput(issues);
}

function* variantIssues({ variants, control }: Definition): Generator<Issue> {
  yield* repeats(
    variants.map(({ key }) => key),
    'variants',
  );
  yield* weightIssues(
    variants.map(({ weight }) => weight),
    ['variants'],
  );
  if (
    variants.some(({ key, weight }) => key === control && weight === 0) &&
    variants.some(({ weight }) => weight > 0)
  ) {
    yield {
      path: ['control'],
      message: 'Give the control a weight above 0, or there is nothing to compare with',
    };
  }
  const types = variants.flatMap(({ value }) =>
    value === null ? [] : [Array.isArray(value) ? 'list' : typeof value],
  );
  if (new Set(types).size > 1) {
    yield {
      path: ['variants'],
      message: `Give every variant a value of one type, not ${[...new Set(types)].join(' and ')}`,
    };
  }
}

function* weightIssues(weights: readonly number[], path: Issue['path']): Generator<Issue> {
  const boundaries = boundariesOf(weights);
  if (weights.every((weight) => weight === 0)) {
    yield { path, message: 'Give at least one variant a weight above 0' };
  } else if (weights.some((weight, at) => weight > 0 && boundaries[at] === (boundaries[at - 1] ?? 0))) {
    yield { path, message: 'Make each weight 0, or at least 0.01% of their sum' };
  }
}

function* referenceIssues({ variants, control, chosen, status, forced }: Definition): Generator<Issue> {
  const keys = variants.map(({ key }) => key);
  const references: [Issue['path'], string | null][] = [
    [['control'], control],
    [['chosen'], chosen],
    ...forced.map(({ variant }, at): [Issue['path'], string] => [['forced', at, 'variant'], variant]),
  ];
  for (const [path, key] of references) {
    if (key !== null && !keys.includes(key)) {
      yield { path, message: `There is no variant "${key}". Choose from: ${keys.join(', ')}` };
    }
  }
  if (chosen !== null && status !== 'stopped') {
    yield { path: ['chosen'], message: 'Only a stopped experiment has a chosen variant' };
  }
  yield* repeats(
    forced.map(({ unit }) => unit),
    'forced',
  );
}

function* metricIssues(definition: Definition): Generator<Issue> {
  const uses = metricsOf(definition);
  for (const use of uses) {
    const first = uses.find(({ key }) => key === use.key)!;
    if (first === use) continue;
    const advice = first.role === use.role ? '' : `: it is in ${first.path[0]} too. Give it one role`;
    yield { path: use.path, message: `"${use.key}" is listed twice${advice}` };
  }
}

function* rangeIssues(definition: Definition, ranges: readonly SlotRange[]): Generator<Issue> {
  for (const [at, { from, to, weights }] of ranges.entries()) {
    const path = ['allocations', at];
    const start = isSticky(definition) ? 0 : (ranges[at - 1]?.to ?? 0);
    if (from !== start || to < from)
      yield { path, message: `Start it at slot ${start}, and end it after that` };
    if (weights.length !== definition.variants.length)
      yield { path, message: 'Give one weight for each variant' };
    yield* weightIssues(weights, path);
  }
}

function* layerIssues({ layer }: Definition, spans: readonly Span[]): Generator<Issue> {
  if (layer === null && spans.length > 0)
    yield { path: ['layerSlots'], message: 'Name a layer, or remove these' };
  for (const [at, span] of spans.entries()) {
    if (span.to <= span.from || spans.slice(0, at).some((other) => overlap(span, other)))
      yield { path: ['layerSlots', at], message: 'End it after its start, and keep it clear of the others' };
  }
}

function* repeats(keys: readonly string[], field: string): Generator<Issue> {
  for (const [at, key] of keys.entries()) {
    if (keys.indexOf(key) < at) yield { path: [field, at], message: `"${key}" is listed twice` };
  }
}
