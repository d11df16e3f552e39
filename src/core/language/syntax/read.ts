import type { Tree, TreeCursor } from '@lezer/common';
import type { LRParser, ParserConfig } from '@lezer/lr';
import type { Findings, Span } from '../findings.js';
import { limits } from '../limits.js';
import { explainSyntaxError } from './errors.js';
import { parser } from './parser.gen.js';

/** A node of the grammar, with its keywords and punctuation but without comments or errors. */
export interface Syntax extends Span {
  name: string;
  children: Syntax[];
}

export type Top = 'Rules' | 'Expression' | 'Pipeline' | 'Formula';

/** Recovery is slow, so further syntax errors are looked for only this far past the first. */
const RECOVERED_CHARACTERS = 10_000;
/** Printing may wrap each level of a rule in brackets, and an `if` or a field takes two nodes. */
const MOST_LEVELS = 3 * limits.depth + 3;

function parsersOf(config: ParserConfig): { strict: LRParser; lenient: LRParser } {
  return { strict: parser.configure({ ...config, strict: true }), lenient: parser.configure(config) };
}

const parsers = {
  Rules: parsersOf({ top: 'Rules' }),
  Expression: parsersOf({ top: 'Expression', bufferLength: 64 }),
  Pipeline: parsersOf({ top: 'Pipeline', dialect: 'pipeline' }),
  Formula: parsersOf({ top: 'Expression', dialect: 'pipeline', bufferLength: 64 }),
};

export function refuseDepth(findings: Findings, { from }: Span): void {
  if (findings.has('too-deep')) return;
  const message = `This is nested more than ${limits.depth} levels deep. Flatten it, or move a part into another decision.`;
  findings.error({ from, to: from + 1 }, 'too-deep', message);
  findings.muteLine(from);
}

function parse(text: string, top: Top): { tree: Tree; end: number; failure?: number } {
  try {
    return { tree: parsers[top].strict.parse(text), end: text.length };
  } catch (error) {
    const failure = Number(/\d+/.exec((error as Error).message)?.[0] ?? 0);
    const end = Math.min(text.length, failure + RECOVERED_CHARACTERS);
    return { tree: parsers[top].lenient.parse(text.slice(0, end)), end, failure };
  }
}

/** As much of the text as can be made out. Null if it is beyond the limits. */
export function read(findings: Findings, top: Top): { root: Syntax; comments: Syntax[] } | null {
  const { text } = findings;
  if (text.length > limits.characters) {
    const message = `The text has ${text.length} characters and the limit is ${limits.characters}. Move long lists of ids into a segment.`;
    findings.error({ from: 0, to: 0 }, 'too-long', message);
    return null;
  }
  const { tree, end, failure } = parse(text, top);
  const comments: Syntax[] = [];
  const errors: number[] = [];
  let tooDeep: Span | undefined;

  function copy(cursor: TreeCursor, level: number): Syntax {
    const node: Syntax = { name: cursor.name, from: cursor.from, to: cursor.to, children: [] };
    if (level > MOST_LEVELS) tooDeep ??= node;
    if (tooDeep || !cursor.firstChild()) return node;
    do {
      if (cursor.type.isError) errors.push(cursor.from);
      else (cursor.name === 'Comment' ? comments : node.children).push(copy(cursor, level + 1));
    } while (cursor.nextSibling());
    cursor.parent();
    return node;
  }

  const root = copy(tree.cursor(), 0);
  if (tooDeep) {
    refuseDepth(findings, tooDeep);
    return null;
  }
  if (failure !== undefined) {
    const later = errors.filter((at) => at > failure && (at < end || end === text.length));
    [failure, ...later.slice(0, limits.diagnostics)].forEach((at, index) =>
      explainSyntaxError(findings, root, comments, at, index === 0),
    );
    if (end < text.length) findings.muteLine(end);
  }
  return { root, comments };
}
