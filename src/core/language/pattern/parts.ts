import { type AST, RegExpParser } from '@eslint-community/regexpp';
import type { Assertion } from '#evaluator';
import { limits } from '../limits.js';

/** A pattern, reduced to what can be matched in one pass. `ranges` is as in an automaton's state. */
export type Part =
  | { ranges: number[] }
  | { assert: Assertion }
  | { sequence: Part[] }
  | { either: Part[] }
  | { repeat: Part; min: number; max: number };

const LAST = 0x10ffff;
const MOST_REPEATS = 1000;
const classes = {
  digit: [0x30, 0x39],
  word: [0x30, 0x39, 0x41, 0x5a, 0x5f, 0x5f, 0x61, 0x7a],
  // prettier-ignore
  space: [9, 13, 32, 32, 0xa0, 0xa0, 0x1680, 0x1680, 0x2000, 0x200a, 0x2028, 0x2029, 0x202f, 0x202f, 0x205f, 0x205f, 0x3000, 0x3000, 0xfeff, 0xfeff],
  any: [0, 9, 11, 12, 14, 0x2027, 0x202a, LAST],
};

const reader = new RegExpParser({ ecmaVersion: 2024 });

function refuse(what: string, { raw }: AST.Node, advice: string): never {
  throw new RangeError(`A pattern cannot hold ${what}, such as ${raw}. ${advice}`);
}

function complement(ranges: readonly number[]): number[] {
  const pairs = ranges.flatMap((first, at) => (at % 2 === 0 ? [[first, ranges[at + 1]!] as const] : []));
  const rest: number[] = [];
  let next = 0;
  for (const [first, last] of pairs.sort((a, b) => a[0] - b[0])) {
    if (first > next) rest.push(next, first - 1);
    next = Math.max(next, last + 1);
  }
  return next > LAST ? rest : [...rest, next, LAST];
}

function rangesOf(node: AST.Node): number[] {
  if (node.type === 'Character') return [node.value, node.value];
  if (node.type === 'CharacterClassRange') return [node.min.value, node.max.value];
  let ranges: number[];
  if (node.type === 'CharacterClass') ranges = node.elements.flatMap(rangesOf);
  else if (node.type === 'CharacterSet' && node.kind !== 'property') ranges = classes[node.kind];
  else refuse('a Unicode property', node, 'List the characters, as in [a-zà-ÿ].');
  return 'negate' in node && node.negate ? complement(ranges) : ranges;
}

function partOf(node: AST.Node): Part {
  switch (node.type) {
    case 'Pattern':
    case 'Group':
    case 'CapturingGroup':
      return { either: node.alternatives.map(partOf) };
    case 'Alternative':
      return { sequence: node.elements.map(partOf) };
    case 'Quantifier':
      if ((node.max === Infinity ? node.min : node.max) > MOST_REPEATS)
        refuse(`a count above ${MOST_REPEATS}`, node, 'Use length() for long texts.');
      return { repeat: partOf(node.element), min: node.min, max: node.max };
    case 'Backreference':
      return refuse('a backreference', node, 'It could take very long to match.');
    case 'Assertion':
      if (node.kind === 'start' || node.kind === 'end') return { assert: node.kind };
      if (node.kind === 'word') return { assert: node.negate ? 'inside' : 'boundary' };
      return refuse(`a ${node.kind}`, node, 'Match that text itself, or join two tests with "and".');
    default:
      return { ranges: rangesOf(node) };
  }
}

/** It throws an error whose message says what to change. */
export function partsOf(pattern: string): Part {
  if (pattern.length > limits.patternCharacters)
    throw new RangeError(`Keep a pattern within ${limits.patternCharacters} characters.`);
  // Unicode mode refuses a needless backslash, as in \- or \@, which other dialects allow.
  const source = pattern.replace(/\\([^])/g, (escape, character: string) =>
    /[ !"#%&',:;<=>@_`~-]/.test(character) ? `\\x${character.charCodeAt(0).toString(16)}` : escape,
  );
  try {
    return partOf(reader.parsePattern(source, 0, source.length, { unicode: true }));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (/\(\?[a-z-]+[):]/.test(pattern))
      throw new RangeError('A pattern cannot hold flags, such as (?i). To ignore case, match lower(text).');
    throw new RangeError(
      `This pattern is not valid: ${error.message.split(': ').at(-1)!.toLowerCase()}. Put a backslash before a sign that is meant literally.`,
    );
  }
}
