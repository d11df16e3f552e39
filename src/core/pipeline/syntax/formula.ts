import { type Expression, type Path, pathText, referencesOf } from '#evaluator';
import { Checker } from '../../language/check/checker.js';
import { checkMissing } from '../../language/check/missing.js';
import { Findings } from '../../language/findings.js';
import { type Diagnostic, type KnownAttribute, openScope } from '../../language/index.js';
import { CALLED, type Formula } from '../stages.js';
import { origins } from './lowering.js';
import { parse } from './parse.js';

export function parseFormula(text: string, timeZone: string): Formula {
  return parse(text, 'Formula', timeZone, (reader, [root]) => reader.formula(root!));
}

/**
 * Type errors, or else hints about empty values, at places in the text that the formula was read from. The formulas
 * within its calls are not looked at, and names are for the caller to check.
 */
export function checkFormula(
  { expression }: Formula,
  typeOf: (path: Path) => 'boolean' | 'number' | 'text' | undefined,
  isNeverEmpty: (path: Path) => boolean = () => false,
): Diagnostic[] {
  const origin = origins.get(expression);
  if (!origin) return [];
  const attributes = new Map<string, KnownAttribute>();
  const required = new Set<string>();
  for (const path of referencesOf(expression).context) {
    const type = typeOf(path);
    if (type) attributes.set(pathText('context', path), { type, source: 'declared' });
    if (path[0] === CALLED || isNeverEmpty(path)) required.add(pathText('context', path));
  }
  const findings = new Findings(origin.source);
  new Checker(findings, origin.spans, { ...openScope, attributes }).check(expression);
  if (!findings.hasErrors)
    checkMissing(findings, origin.spans, required, {
      lets: [],
      hit: 'first',
      branches: [],
      otherwise: expression,
    });
  return findings.list().filter(({ code }) => code !== 'unknown-attribute');
}

export function textOfPart({ expression }: Formula, part: Expression): string {
  const { source, spans } = origins.get(expression)!;
  const { from, to } = spans.get(part)!;
  return source.slice(from, to);
}
