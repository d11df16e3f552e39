import { type Expression, isName, pathText } from '#evaluator';
import type { Findings, Span } from '../findings.js';
import { nearest } from '../nearest.js';
import type { Scope } from '../scope.js';
import { type Type, nounOf, typeOfDecision, unknown } from './types.js';

export type Attribute = Extract<Expression, { path: unknown }>;
type Use = Extract<Expression, { key: string }>;

const literals = new Map(Object.entries({ true: 'true', false: 'false', null: 'null' }));

/** A table asks about the same few names in every row. */
const suggestions = new WeakMap<Scope, Map<string, string | undefined>>();

function attributeLike(name: string, scope: Scope): string | undefined {
  const known = suggestions.get(scope) ?? new Map<string, string | undefined>();
  suggestions.set(scope, known);
  if (!known.has(name) && known.size < 1000) {
    const stored = `profile.${name}`;
    known.set(
      name,
      nearest(name, [...scope.attributes.keys(), ...scope.units]) ??
        (scope.attributes.has(stored) ? stored : undefined),
    );
  }
  return known.get(name);
}

/** An attribute that nobody has declared or seen may still be sent, so it is questioned only when it looks like a slip. */
export function checkAttribute(
  findings: Findings,
  scope: Scope,
  node: Attribute,
  span: Span,
  locals: Iterable<string>,
): Type {
  if ('id' in node) return { kind: 'text' };
  const name = pathText(node.op, node.path);
  const known = scope.attributes.get(name);
  if (known) return { kind: known.type, isObserved: known.source === 'observed' };

  const holderName = pathText(node.op, node.path.slice(0, -1));
  const holder = node.path.length > 1 ? scope.attributes.get(holderName) : undefined;
  const step = node.path.at(-1);
  if (holder && holder.type !== (typeof step === 'number' ? 'list' : 'object')) {
    const replacement = step === 'length' ? `length(${holderName})` : undefined;
    const message = `${holderName} is ${nounOf(holder.type)}, so it has no ${JSON.stringify(step)}. ${replacement ? `Write ${replacement}.` : 'Remove that step.'}`;
    findings[holder.source === 'declared' ? 'error' : 'warn'](span, 'type-mismatch', message, replacement);
    return unknown;
  }
  const meant = literals.get(name.toLowerCase()) ?? attributeLike(name, scope) ?? nearest(name, locals);
  if (meant && meant !== name)
    findings.warn(span, 'unknown-attribute', `No attribute ${name} is known. Did you mean ${meant}?`, meant);
  return unknown;
}

/** `then gold` is nearly always meant as `then "gold"`. */
export function checkBareResult(
  findings: Findings,
  scope: Scope,
  { node, span }: { node: Expression; span: Span },
): void {
  const name = findings.quote(span);
  if (node.op !== 'context' || node.id || !isName(name) || scope.attributes.has(name)) return;
  const message = `This answers the attribute ${name}, which is neither declared nor seen. For the text, write "${name}".`;
  findings.warn(span, 'unquoted-text', message, `"${name}"`);
}

export function checkUse(findings: Findings, scope: Scope, { op, key }: Use, span: Span): Type {
  const noun = op === 'enrolled' ? 'experiment' : op;
  const { segments, decisions, experiments } = scope;
  const known = { segment: segments, decision: decisions, experiment: experiments }[noun];
  if (!known.has(key) && !findings.isFull) {
    const meant = nearest(key, known.keys());
    const isOtherKind = (noun === 'decision' ? experiments : decisions).has(key) && op !== 'enrolled';
    const replacement = meant
      ? `${op}(${JSON.stringify(meant)})`
      : isOtherKind
        ? `${noun === 'decision' ? 'experiment' : 'decision'}(${JSON.stringify(key)})`
        : undefined;
    const advice = replacement ? `Did you mean ${replacement}?` : 'Create it first.';
    findings.error(
      span,
      `unknown-${noun}`,
      `There is no ${noun} ${JSON.stringify(key)}. ${advice}`,
      replacement,
    );
  }
  if (op === 'segment' || op === 'enrolled') return { kind: 'boolean' };
  return typeOfDecision((op === 'decision' ? decisions : experiments).get(key) ?? 'json');
}
