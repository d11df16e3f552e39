import { type Expression, type Rules, childrenOf, pathText } from '#evaluator';
import type { Findings, Span } from '../findings.js';

const refusal =
  /^(no|none|off|den(y|ied)|refused?|reject(ed)?|declined?|block(ed)?|banned|forbidden|ineligible)$/i;

function refuses(result: Expression): boolean {
  if (result.op !== 'value') return false;
  return typeof result.value === 'string' ? refusal.test(result.value) : !result.value;
}

/** Warns where a missing attribute does what the writer may not expect. One that the rules test with `has` has been thought of. */
export function checkMissing(
  findings: Findings,
  spans: ReadonlyMap<Expression, Span>,
  required: ReadonlySet<string>,
  { lets, branches, otherwise }: Rules,
): void {
  const aliases = new Map<string, string | undefined>();
  const attributeOf = (node: Expression | undefined): string | undefined =>
    node && 'path' in node
      ? pathText(node.op, node.path)
      : node?.op === 'local'
        ? aliases.get(node.name)
        : undefined;
  for (const { name, value } of lets) aliases.set(name, attributeOf(value));

  const tested = new Set<string | undefined>();
  for (const node of spans.keys()) if (node.op === 'has') tested.add(attributeOf(node.args[0]));
  const written = (node: Expression): string =>
    findings.text.slice(spans.get(node)?.from, spans.get(node)?.to);

  /** The attributes whose absence leaves it unknown. */
  function exposed(node: Expression): Expression[] {
    const name = attributeOf(node);
    if (name !== undefined) return tested.has(name) || required.has(name) ? [] : [node];
    return ['has', 'coalesce', 'if'].includes(node.op) ? [] : childrenOf(node).flatMap(exposed);
  }

  function warn(
    node: Expression,
    attribute: Expression,
    code: string,
    effect: string,
    isInner: boolean,
  ): void {
    const name = findings.quote(spans.get(attribute)!);
    const form = `not has(${written(attribute)}) or ${written(node)}`;
    const message = `When ${name} is missing, ${effect}. To match then too, put "not has(${name}) or" before it; if not, "has(${name}) and".`;
    findings.warn(spans.get(node)!, code, message, isInner ? `(${form})` : form);
  }

  function visit(node: Expression, isInner: boolean): void {
    const compared = node.op === '!=' ? node : node.op === 'not' ? node.args[0] : undefined;
    const [attribute] = compared ? exposed(compared) : [];
    if (attribute)
      warn(node, attribute, 'negation-of-missing', 'this is unknown and does not match', isInner);
    else if (!compared)
      for (const child of childrenOf(node)) visit(child, node.op !== 'or' && node.op !== 'if');
  }

  for (const { value } of lets) visit(value, false);
  const lastGrant = refuses(otherwise)
    ? branches.findLastIndex(({ then }) => !refuses(then))
    : branches.length;
  branches.forEach(({ when, then }, at) => {
    const [attribute] = at < lastGrant && refuses(then) ? exposed(when) : [];
    if (attribute)
      warn(when, attribute, 'refusal-skipped', 'this refusal is skipped and a later branch answers', false);
    else visit(when, false);
    visit(then, false);
  });
  visit(otherwise, false);
}
