import { openScope } from '../language/index.js';
import { type Fault, Refusal } from '../refusal.js';
import { compileTable, type Table, tableSchema } from '../table/index.js';
import { Conditions } from './conditions.js';
import { isObject } from './fault.js';
import { layOut } from './layout.js';
import { type Rule, ruleOf } from './rule.js';

const MOST_FAULTS = 20;

function refusal(faults: readonly Fault[]): Refusal {
  const shown = faults.slice(0, MOST_FAULTS);
  const more = faults.length > shown.length ? [`And ${faults.length - shown.length} more.`] : [];
  const lines = [
    'Nothing was imported, because this cannot keep its meaning:',
    ...shown.map(({ message }) => message),
    ...more,
  ];
  return new Refusal('invalid', 'not-importable', lines.join('\n'), shown);
}

/** What the limits of tables and of the language forbid. */
function tableFaults(table: Table, rules: readonly Rule[]): Fault[] {
  const about = (row: unknown, message: string): Fault => {
    const { path = '', label = 'The table' } = rules[row as number] ?? {};
    return { path, message: `${label}: ${message}` };
  };
  const { error } = tableSchema.safeParse(table);
  if (error)
    return error.issues.map(({ path, message }) => about(path[0] === 'rows' && path[1], `${message}.`));
  return compileTable(table, openScope)
    .diagnostics.filter(({ severity }) => severity === 'error')
    .map(({ cell, message }) => about(cell.row, message));
}

function partsOf(source: unknown): {
  rules: unknown[];
  named: Record<string, unknown>;
  pathOf: (at: number) => string;
} {
  if (Array.isArray(source)) return { rules: source, named: {}, pathOf: String };
  if (isObject(source) && 'event' in source) return { rules: [source], named: {}, pathOf: () => '' };
  const { rules, conditions: named = {} } = isObject(source) ? source : {};
  if (Array.isArray(rules) && isObject(named)) return { rules, named, pathOf: (at) => `rules.${at}` };
  const message =
    'Give one rule with "conditions" and "event", a list of rules, or { "rules": [...], "conditions": {...} }.';
  throw new Refusal('invalid', 'not-importable', message);
}

/** A table that answers the events of the rules that match: by priority, and then in the source's order. */
export function importJsonRules(source: unknown): { table: Table } {
  const { rules: sources, named, pathOf } = partsOf(source);
  const conditions = new Conditions(named);
  const rules = sources
    .flatMap((rule, at) => ruleOf(rule, at, pathOf(at), conditions) ?? [])
    .sort((a, b) => b.priority - a.priority);
  if (conditions.faults.size > 0) throw refusal([...conditions.faults.values()]);
  const table = layOut(rules);
  const faults = tableFaults(table, rules);
  if (faults.length > 0) throw refusal(faults);
  return { table };
}
