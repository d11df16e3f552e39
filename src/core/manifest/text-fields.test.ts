import { manifestSchema } from './schema.js';
import { holdsText } from './text-fields.js';

const pathOf = (text) => text.split('.').map((step) => (step === '0' ? 0 : step));

test.each([
  'experiments.0.salt',
  'experiments.0.variants.0.key',
  'experiments.0.forced.0.unit',
  'experiments.0.guardrails.0',
  'experiments.0.layer',
  'metrics.0.numerator.event',
  'decisions.0.rules',
  'decisions.0.examples.0.experiments.checkout',
])('007 stays text at %s', (path) => expect(holdsText(manifestSchema, pathOf(path))).toBe(true));

test.each([
  'experiments.0.variants.0.value.size.0',
  'experiments.0.guardrails.0.margin',
  'experiments.0.sticky',
  'experiments.0.switchback.blockMinutes',
  'experiments.0.allocations.0.weights.0',
  'metrics.0.cap',
  'metrics.0.serverOnly',
  'decisions.0.examples.0.context.age',
  'decisions.0.examples.0.segments.verified',
])('a number or a boolean keeps its type at %s', (path) =>
  expect(holdsText(manifestSchema, pathOf(path))).toBe(false),
);
