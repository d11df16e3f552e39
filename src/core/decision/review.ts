import type { DecisionConfig, DecisionType, Rules } from '#evaluator';
import { checkCoverage, type Finding } from '../coverage/index.js';
import { compileRules, type Diagnostic, renderDiagnostic, type Scope } from '../language/index.js';
import type { Fault } from '../refusal.js';
import { sharedType } from '../rulebook/listing.js';
import { compileTable, type TableDiagnostic } from '../table/index.js';
import type { Content } from './content.js';
import { compileRequired } from './required.js';

export interface Submission {
  key: string;
  version: number;
  content: Content;
  scope: Scope;
}

export interface Review {
  /** Null when the rules do not compile. */
  config: DecisionConfig | null;
  diagnostics: (Diagnostic | TableDiagnostic)[];
  findings: Finding[];
  /** Whether every row or branch could be checked for overlaps and gaps. */
  complete: boolean;
  /** What forbids publishing it. */
  faults: Fault[];
  warnings: Fault[];
}

/** Holds the key, and nothing of any draft. */
export function unpublishedConfig(key: string): DecisionConfig {
  return {
    key,
    version: 0,
    public: false,
    type: 'json',
    unit: 'userId',
    salt: key,
    rules: null,
    offValue: null,
    required: [],
    maxProfileAge: null,
    audited: false,
  };
}

function compile({ content, scope }: Submission): {
  rules: Rules | null;
  type: DecisionType;
  diagnostics: Review['diagnostics'];
} {
  const expected = content.type ?? undefined;
  return content.table
    ? compileTable(content.table, scope, expected)
    : compileRules(content.rules ?? '', scope, expected);
}

function faultOf({ rules, table }: Content, diagnostic: Diagnostic | TableDiagnostic): Fault {
  if (!('cell' in diagnostic))
    return { path: 'rules', message: renderDiagnostic('', rules ?? '', diagnostic) };
  const { part, row, column } = diagnostic.cell;
  const steps = row === undefined ? [part, column] : ['rows', row, part, column];
  const heading =
    (part === 'when' || part === 'inputs' ? table!.inputs : table!.outputs)[column] || `column ${column + 1}`;
  const place =
    row === undefined ? (part === 'otherwise' ? 'The otherwise row' : 'The heading') : `Row ${row + 1}`;
  return { path: ['table', ...steps].join('.'), message: `${place}, ${heading}: ${diagnostic.message}` };
}

function* settingFaults({ rules, table, offValue }: Content, type: DecisionType): Generator<Fault> {
  if (rules && table) yield { path: 'table', message: 'Give rules or a table, not both' };
  if (offValue !== null && type !== 'json' && sharedType([offValue]) !== type) {
    yield { path: 'offValue', message: `The decision answers ${type}, so give ${type} here too` };
  }
}

/** Compiles a decision, and says all that is wrong or doubtful in it. */
export function review(submission: Submission): Review {
  const { key, version, content } = submission;
  const { rules, type, diagnostics } = compile(submission);
  const { findings, complete } = rules ? checkCoverage(rules) : { findings: [], complete: false };
  const faults = rules ? [...settingFaults(content, type)] : [];
  const warnings: Fault[] = [];
  for (const diagnostic of diagnostics) {
    (diagnostic.severity === 'error' ? faults : warnings).push(faultOf(content, diagnostic));
  }
  for (const { kind, message } of findings) {
    const fault = { path: content.table ? 'table' : 'rules', message };
    if (kind === 'overlap' && rules?.hit === 'unique') faults.push(fault);
    else if (kind === 'unreachable') warnings.push(fault);
  }
  const required = rules && compileRequired(content.required, rules, submission.scope);
  for (const name of required?.unread ?? []) {
    warnings.push({
      path: 'required',
      message: `${name} is required, but these rules never read it. Check its spelling.`,
    });
  }
  const config = rules && {
    key,
    version,
    public: content.public,
    type,
    unit: content.unit,
    salt: content.salt ?? key,
    rules,
    offValue: content.offValue,
    required: required!.inputs,
    maxProfileAge: content.maxProfileAge,
    audited: content.audited,
  };
  return { config, diagnostics, findings, complete, faults, warnings };
}
