/** What a function takes or gives. `any` is not known until the rule is evaluated. */
export type Kind = 'boolean' | 'number' | 'text' | 'list' | 'object' | 'version' | 'null' | 'any';

export interface RuleFunction {
  signature: string;
  description: string;
  /** For each argument, the kinds that fit. */
  takes: readonly (readonly Kind[])[];
  /** Whether the last argument may be repeated. */
  repeats: boolean;
  gives: Kind;
}

function define(signature: string, takes: string, gives: Kind, description: string): RuleFunction {
  const kinds = takes ? takes.split(' ').map((choices) => choices.split('|') as Kind[]) : [];
  return { signature, description, takes: kinds, repeats: signature.endsWith('...)'), gives };
}

export const functions: Readonly<Record<string, RuleFunction>> = {
  has: define('has(value)', 'any', 'boolean', 'Whether the value is there: neither missing nor null.'),
  coalesce: define('coalesce(a, b, ...)', 'any any', 'any', 'The first value that is there.'),
  lower: define('lower(text)', 'text', 'text', 'The text in lower case.'),
  contains: define(
    'contains(whole, part)',
    'text|list any',
    'boolean',
    'Whether a text holds the part, or a list the item.',
  ),
  starts_with: define('starts_with(text, start)', 'text text', 'boolean', 'Whether the text starts so.'),
  ends_with: define('ends_with(text, end)', 'text text', 'boolean', 'Whether the text ends so.'),
  matches: define(
    'matches(text, "pattern")',
    'text text',
    'boolean',
    'Whether the pattern matches anywhere in the text.',
  ),
  length: define('length(value)', 'text|list', 'number', 'The characters of a text, or the items of a list.'),
  number: define('number(text)', 'text|number', 'number', 'The decimal number that a text spells.'),
  min: define('min(a, b, ...)', 'number number', 'number', 'The least number.'),
  max: define('max(a, b, ...)', 'number number', 'number', 'The greatest number.'),
  floor: define('floor(number)', 'number', 'number', 'The whole number at or below it.'),
  round: define('round(number)', 'number', 'number', 'The nearest whole number. Halves go away from zero.'),
  semver: define('semver(text)', 'text', 'version', 'A semantic version, to compare with another.'),
  time: define('time(text)', 'text', 'number', 'An ISO 8601 date or time, in milliseconds since 1970.'),
  now: define('now()', '', 'number', 'The time of the answer, in milliseconds since 1970.'),
  days: define('days(count)', 'number', 'number', 'That many times 24 hours, in milliseconds.'),
  any: define('any(list, item => test)', 'list boolean', 'boolean', 'Whether the test holds for some item.'),
  all: define('all(list, item => test)', 'list boolean', 'boolean', 'Whether the test holds for every item.'),
  rollout: define(
    'rollout(percent)',
    'number',
    'boolean',
    'True for a steady share of units. Raising it keeps those who were in.',
  ),
  segment: define('segment("key")', 'text', 'boolean', 'Whether the unit is in the segment.'),
  decision: define('decision("key")', 'text', 'any', 'The value of another decision.'),
  enrolled: define(
    'enrolled("key")',
    'text',
    'boolean',
    'Whether the unit is in the experiment. It yields no exposure.',
  ),
  experiment: define(
    'experiment("key")',
    'text',
    'any',
    "The value of the unit's variant. It yields an exposure.",
  ),
};
