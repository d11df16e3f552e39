// The meaning of rules, as plainly as it can be put. It shares no code with the evaluator.
import { DateTime } from 'luxon';

class Release {
  constructor(
    readonly numbers: number[],
    readonly labels: string[],
  ) {}
}

function release(text: string) {
  const match = /^v?(\d+(?:\.\d+){0,2})(?:-([\w.-]+))?(?:\+[\w.-]+)?$/i.exec(text);
  return (
    match && new Release([...match[1].split('.').map(Number), 0, 0].slice(0, 3), match[2]?.split('.') ?? [])
  );
}

/** Section 11 of Semantic Versioning 2.0.0. */
function precedence(a: Release, b: Release) {
  const byNumber = a.numbers.map((number, at) => number - b.numbers[at]).find(Boolean);
  if (byNumber) return byNumber;
  if (!a.labels.length || !b.labels.length) return b.labels.length - a.labels.length;
  for (const [at, x] of a.labels.slice(0, b.labels.length).entries()) {
    const y = b.labels[at];
    const [xIsNumber, yIsNumber] = [x, y].map((label) => /^\d+$/.test(label));
    if (x === y) continue;
    if (xIsNumber || yIsNumber) return xIsNumber && yIsNumber ? +x - +y : xIsNumber ? -1 : 1;
    return x < y ? -1 : 1;
  }
  return a.labels.length - b.labels.length;
}

const isNumber = (value) => typeof value === 'number';
const isText = (value) => typeof value === 'string';
const finite = (value) => (Number.isFinite(value) ? value + 0 : null);
const not = (value) => (typeof value === 'boolean' ? !value : null);
const some = (values) =>
  values.includes(true) ? true : values.every((value) => value === false) ? false : null;
const every = (values) => not(some(values.map(not)));

function order(a, b) {
  if (a instanceof Release && b instanceof Release) return precedence(a, b);
  return isNumber(a) && isNumber(b) ? a - b : null;
}

function same(a, b) {
  if (a instanceof Release && b instanceof Release) return precedence(a, b) === 0;
  return typeof a === typeof b && typeof a !== 'object' ? a === b : null;
}

function step(holder, name) {
  const fits = Array.isArray(holder) ? isNumber(name) : holder?.constructor === Object && isText(name);
  return fits && Object.hasOwn(holder, name) ? (holder[name] ?? null) : null;
}

const ordered = (test) => (a, b) => (order(a, b) === null ? null : test(order(a, b)));
const numeric =
  (calculate) =>
  (...args) =>
    args.every(isNumber) ? finite(calculate(...args)) : null;
const textual =
  (calculate) =>
  (...args) =>
    args.every(isText) ? calculate(...args) : null;
const among = (item, list) =>
  item !== null && Array.isArray(list) ? some(list.map((other) => same(item, other))) : null;

const operators = {
  and: (...args) => every(args),
  or: (...args) => some(args),
  not,
  '==': same,
  '!=': (a, b) => not(same(a, b)),
  '<': ordered((sign) => sign < 0),
  '<=': ordered((sign) => sign <= 0),
  '>': ordered((sign) => sign > 0),
  '>=': ordered((sign) => sign >= 0),
  in: among,
  '+': numeric((a, b) => a + b),
  '-': numeric((a, b) => a - b),
  '*': numeric((a, b) => a * b),
  '/': numeric((a, b) => a / b),
  '%': numeric((a, b) => a % b),
  negate: numeric((a) => -a),
  min: numeric(Math.min),
  max: numeric(Math.max),
  floor: numeric(Math.floor),
  round: numeric((a) => Math.sign(a) * Math.round(Math.abs(a))),
  days: numeric((a) => a * 86_400_000),
  has: (a) => a !== null,
  coalesce: (...args) => args.find((value) => value !== null) ?? null,
  lower: textual((a) => [...a].map((letter) => [...letter.toLowerCase()][0]).join('')),
  contains: (a, b) => (Array.isArray(a) ? among(b, a) : textual(() => a.includes(b))(a, b)),
  starts_with: textual((a, b) => a.startsWith(b)),
  ends_with: textual((a, b) => a.endsWith(b)),
  length: (a) => (isText(a) || Array.isArray(a) ? [...a].length : null),
  number: (a) => (isNumber(a) ? a : isText(a) && /^[\d.eE+-]+$/.test(a) ? finite(Number(a)) : null),
  semver: textual(release),
};

/** `world` holds `context`, `profile`, `locals`, and `segments` as expressions by key. Null stands for unknown. */
export function walk(node, world) {
  const of = (child) => walk(child, world);
  switch (node.op) {
    case 'value':
      return node.value;
    case 'context':
    case 'profile': {
      const value = node.path.reduce(step, world[node.op]);
      if (!node.id) return value;
      return Number.isSafeInteger(value) || (isText(value) && value !== '') ? `${value}` : null;
    }
    case 'local':
      return world.locals[node.name];
    case 'get':
      return step(of(node.of), of(node.step));
    case 'list':
      return node.items.map(of);
    case 'object':
      return Object.fromEntries(node.fields.map(({ name, value }) => [name, of(value)]));
    case 'if':
      return of(node.branches.find(({ when }) => of(when) === true)?.then ?? node.otherwise);
    case 'any':
    case 'all': {
      const list = of(node.list);
      if (!Array.isArray(list)) return null;
      const tests = list.map((item) =>
        walk(node.test, { ...world, locals: { ...world.locals, [node.name]: item } }),
      );
      return node.op === 'any' ? some(tests) : every(tests);
    }
    case 'time': {
      const text = of(node.of);
      return isText(text) && /^\d{4}-\d\d-\d\d/.test(text)
        ? finite(DateTime.fromISO(text, { zone: node.zone }).toMillis())
        : null;
    }
    case 'matches':
      return textual((text) => new RegExp(node.pattern, 'u').test(text))(of(node.text));
    case 'segment':
      return of(world.segments[node.key]);
    default:
      return operators[node.op](...node.args.map(of));
  }
}

/** The branches that count, and the value. It is undefined when a unique table has several matches. */
export function walkRules({ lets, hit, branches, otherwise }, given) {
  const world = { ...given, locals: {} };
  for (const { name, value } of lets) world.locals[name] = walk(value, world);
  const matching = branches.flatMap(({ when }, at) => (walk(when, world) === true ? [at] : []));
  const counted = matching.slice(0, { first: 1, unique: 2, collect: Infinity }[hit]);
  const values = counted.map((at) => walk(branches[at].then, world));
  if (counted.length === 0) return { branches: counted, value: walk(otherwise, world) };
  return {
    branches: counted,
    value: hit === 'collect' ? values : values.length === 1 ? values[0] : undefined,
  };
}
