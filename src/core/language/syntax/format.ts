import { lineBreak } from '../findings.js';
import type { Syntax } from './read.js';

interface Token extends Syntax {
  parent: string;
  /** Whether it begins a let, the result, or a branch of the outermost chain. */
  startsPart: boolean;
}

function tokensOf(root: Syntax): Token[] {
  const tokens: Token[] = [];
  const starts = new Set(root.children.map(({ from }) => from));
  const body = root.children.at(-1);
  if (body?.name === 'If') for (const { name, from } of body.children) if (name === 'else') starts.add(from);
  function visit(node: Syntax, parent: string): void {
    if (node.children.length === 0) tokens.push({ ...node, parent, startsPart: starts.has(node.from) });
    for (const child of node.children) visit(child, node.name);
  }
  visit(root, '');
  return tokens;
}

function shareLine(left: Token, right: Token): boolean {
  if (left.name === 'Comment') return false;
  const isSign = left.name === '-' && left.parent === 'Negative';
  return isSign || right.name === 'WordOp' || ['else if', 'not in'].includes(`${left.name} ${right.name}`);
}

function areJoined(left: Token, right: Token): boolean {
  if (left.name === '-') return left.parent === 'Negative';
  if (right.name === 'Comment') return false;
  if (left.name === '{') return right.name === '}';
  if (right.name === '(' || right.name === '[') {
    if (right.parent === 'Call' || right.parent === 'Index') return true;
  }
  return /^[([.]$/.test(left.name) || /^[)\].,:]$/.test(right.name);
}

/** Evens out spaces and indents, and gives each let and branch a line. The writer's other line breaks stay. */
export function layOut(text: string, root: Syntax, comments: readonly Syntax[]): string {
  const remarks = comments.map((comment): Token => ({ ...comment, parent: '', startsPart: false }));
  const tokens = [...tokensOf(root), ...remarks].sort((a, b) => a.from - b.from);
  /** The indent of the line on which each open bracket stands. */
  const open: number[] = [];
  let indent = 0;
  let code = 0;
  const pieces = tokens.map((token, at) => {
    while (code < tokens.length && (code < at || tokens[code]!.name === 'Comment')) code++;
    const previous = tokens[at - 1];
    const closed = /^[)\]}]$/.test(token.name) ? open.pop() : undefined;
    const breaks = previous ? (text.slice(previous.to, token.from).match(lineBreak)?.length ?? 0) : 0;
    let gap = '';
    if (previous && !shareLine(previous, token) && (breaks > 0 || token.startsPart)) {
      indent = (tokens[code]?.startsPart ?? true) ? 0 : (closed ?? (open.at(-1) ?? 0) + 1);
      gap = (breaks > 1 ? '\n\n' : '\n') + '  '.repeat(indent);
    } else if (previous && !areJoined(previous, token)) gap = ' ';
    if (/^[([{]$/.test(token.name)) open.push(indent);
    return gap + text.slice(token.from, token.to).trimEnd();
  });
  return `${pieces.join('')}\n`;
}
