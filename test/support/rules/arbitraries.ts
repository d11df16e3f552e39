// Random rules and contexts. Both draw on the same few values, so that conditions often hold.
import fc from 'fast-check';
import { compilePattern } from '../../../src/core/language/index.js';

const numbers = fc.constantFrom(0, 1, 2, 3, 10, -1, 2.5, -2.5, 0.1, 42, 700, 1e308);
const texts = fc.constantFrom(
  '',
  'a',
  'ab',
  'AB',
  'b a',
  '10',
  '42',
  '-2.5e1',
  "it's",
  'İΣ😀',
  '%_',
  '"\\\n',
);
const versions = fc.constantFrom(
  '2.9',
  'v2.9.0+7',
  '2.10.0',
  '2.9.0-rc.2',
  '2.9.0-rc.10',
  '2.9.0-rc',
  '2.9.0-1',
  'latest',
);
const times = fc.constantFrom(
  '2026-03-01',
  '2026-02-28T15:00:00Z',
  '2026-03-01T00:00:00.5+09:00',
  '2026-02-30',
);
const scalars = fc.oneof(numbers, texts, fc.boolean());
const anything = fc.oneof(scalars, fc.constantFrom(null, [], {}, [1, 'a', null], { 0: 1 }));
const often = (usual, rare, weight = 6) => fc.oneof({ arbitrary: usual, weight }, rare);
const few = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });

const fields = {
  n: numbers,
  m: numbers,
  s: texts,
  t: texts,
  b: fc.boolean(),
  userId: fc.constantFrom(42, '42', 'a', '', 2.5, 10),
  tags: few(texts),
  sizes: few(numbers),
  cart: fc.record({ 'item count': numbers, in: texts }),
  app: versions,
  since: times,
};

/** Each attribute is now and then missing, null or of another type. */
export const contexts = fc
  .record(
    Object.fromEntries(
      Object.entries(fields).map(([name, usual]) => [
        name,
        often(often(usual, anything), fc.constant(undefined), 9),
      ]),
    ),
  )
  .map((context) => JSON.parse(JSON.stringify(context)));

const literal = (values) => values.map((value) => ({ op: 'value', value }));
const read = (...paths) => fc.constantFrom(...paths.map((path) => ({ op: 'context', path: [path].flat() })));
const apply = (ops: string, ...args) =>
  fc.tuple(fc.constantFrom(...ops.split(' ')), ...args).map(([op, ...args]) => ({ op, args }));
const variadic = (ops: string, argument) =>
  fc.record({ op: fc.constantFrom(...ops.split(' ')), args: few(argument, 2) });
const node = (op: string, parts) => fc.record(parts).map((made) => ({ op, ...made }));
const isComputed = (items) => items.some(({ op }) => op !== 'value');
const patterns = fc.constantFrom('^a', 'b$', '^\\d+$', '\\ba\\b', 'a|^$', '^.{3}$', '[^a-z]\\s?', '\\B.$');
const COMPARE = '== != < <= > >=';

/** `portable` keeps to what SQL can do. `locals` are the lets in scope, and `segments` the keys that exist. */
export function expressions({ portable = false, locals = [] as string[], segments = [] as string[] } = {}) {
  const unless = (...choices) => (portable ? [] : choices);
  const userId = fc.constant({ op: 'context', path: ['userId'], id: true });
  const lets = locals.map((name) => fc.constant({ op: 'local', name }));
  const uses = segments.map((key) => fc.constant({ op: 'segment', key }));
  const numberRead = fc.oneof(
    read('n', 'm', ['cart', 'item count'], ['sizes', 0]),
    fc.constant({ op: 'profile', path: ['n'] }),
    ...lets,
  );
  const textRead = often(read('s', 't', ['cart', 'in'], ['tags', '0']), userId);
  const simple = fc.oneof(
    apply(COMPARE, numberRead, literal(numbers)),
    apply(COMPARE, literal(often(numbers, scalars)), numberRead),
    apply('== !=', textRead, literal(often(texts, scalars))),
    apply('in', textRead, literal(few(often(texts, anything)))),
    apply('in', numberRead, literal(few(numbers))),
    fc.oneof(
      read('b'),
      apply('has', fc.oneof(numberRead, textRead)),
      apply('== !=', read('b'), literal(fc.boolean())),
      ...uses,
    ),
  );

  function grow(depth: number) {
    if (depth === 0)
      return {
        boolean: simple,
        number: often(numberRead, literal(numbers), 2),
        text: often(textRead, literal(texts), 2),
      };
    const inner = grow(depth - 1);
    const wild = fc.oneof(
      inner.boolean,
      inner.number,
      inner.text,
      read('tags', 'cart'),
      literal(fc.constant(null)),
    );
    const [boolean, number, text] = [inner.boolean, inner.number, inner.text].map((typed) =>
      often(typed, wild, 12),
    );
    const either = (typed) => [
      node('if', { branches: few(fc.record({ when: boolean, then: typed }), 1), otherwise: typed }),
      variadic('coalesce', typed),
    ];
    const version = apply('semver', fc.oneof(read('app'), literal(versions)));
    const time = node('time', { of: fc.oneof(read('since'), literal(times)), zone: fc.constant('UTC') });
    const test = apply(COMPARE, fc.constant({ op: 'local', name: 'n' }), literal(numbers));
    const quantified = ['any', 'all'].map((op) =>
      node(op, { list: read('sizes', 'tags'), name: fc.constant('n'), test }),
    );
    const list = node('list', { items: few(text, 1).filter(isComputed) });
    return {
      boolean: fc.oneof(
        { arbitrary: simple, weight: 4 },
        { arbitrary: variadic('and or', boolean), weight: 5 },
        { arbitrary: apply('not', boolean), weight: 2 },
        { arbitrary: apply(COMPARE, number, number), weight: 2 },
        apply('== != contains starts_with ends_with', text, text),
        fc.oneof(
          apply('in', text, fc.oneof(list, read('tags'))),
          apply('contains', read('sizes', 'tags'), wild),
          apply('has', wild),
        ),
        fc
          .tuple(text, patterns)
          .map(([text, pattern]) => ({ op: 'matches', text, pattern, automaton: compilePattern(pattern) })),
        fc.oneof(
          ...either(boolean),
          ...unless(apply(COMPARE, version, version), apply(COMPARE, time, time), ...quantified),
        ),
      ),
      number: fc.oneof(
        { arbitrary: inner.number, weight: 2 },
        { arbitrary: apply('+ - * / %', number, number), weight: 3 },
        apply('negate floor round days', number),
        apply('length number', often(text, wild, 2)),
        fc.oneof(
          variadic('min max', number),
          ...either(number),
          ...unless(node('get', { of: read('sizes'), step: number })),
        ),
      ),
      text: fc.oneof({ arbitrary: inner.text, weight: 3 }, apply('lower', text), ...either(text)),
    };
  }
  return { simple, ...grow(2) };
}

/** Conditions are narrow enough for late branches to be reached. */
export function ruleSets(minLength: number, maxLength: number, segments: string[] = []) {
  const { simple, boolean, number, text } = expressions({ locals: ['x', 's'], segments });
  const parts = fc.array(often(often(simple, apply('not', simple), 4), boolean, 3), {
    minLength: maxLength > 50 ? 4 : 2,
    maxLength: 6,
  });
  const when = fc.oneof(
    { arbitrary: node('and', { args: parts }), weight: maxLength },
    { arbitrary: boolean, weight: 2 },
  );
  const object = node('object', {
    fields: fc
      .tuple(number, text)
      .filter(isComputed)
      .map(([a, b]) => [
        { name: 'limit', value: a },
        { name: 'a b', value: b },
      ]),
  });
  const result = often(literal(anything), fc.oneof(number, text, boolean, object), 2);
  return fc.record({
    lets: fc.tuple(expressions().number, expressions({ locals: ['x'] }).number).map(([x, s]) => [
      { name: 'x', value: x },
      { name: 's', value: s },
    ]),
    hit: fc.constantFrom('first', 'unique', 'collect'),
    branches: fc.array(fc.record({ when, then: result }), { minLength, maxLength, size: 'max' }),
    otherwise: result,
  });
}

/** Plain JSON, as it would reach an SDK. */
export function sample(arbitrary, seed: number, numRuns: number) {
  return JSON.parse(JSON.stringify(fc.sample(arbitrary, { seed, numRuns, unbiased: true })));
}
