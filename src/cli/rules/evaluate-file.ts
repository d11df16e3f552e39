import { parse } from 'node:path';
import { type Config, type Outcome, isConfig } from '#evaluator';
import { situationSchema } from '../../core/decision/content.js';
import { Trial } from '../../core/decision/trial.js';
import { compileRules, explainOutcome, openScope, renderDiagnostic } from '../../core/language/index.js';
import { Refusal } from '../../core/refusal.js';
import { timeZoneSchema } from '../../core/text.js';
import { validate } from '../../core/validate.js';
import { printable } from '../printable.js';
import { readText } from '../text-file.js';
import { StandIns, blankDecision } from './stand-ins.js';

export interface EvalOptions {
  context: string;
  profile: string;
  config?: string;
  segments?: string;
  experiments?: string;
  unit?: string;
  timeZone: string;
  now?: string;
}

function jsonOf(name: string, text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch (error) {
    const message = `${name} is not JSON: ${(error as Error).message}. Names and texts need double quotes, as in {"plan": "pro"}.`;
    throw new Refusal('invalid', 'json-invalid', message);
  }
}

function configIn(file: string | undefined): Config {
  const empty: Config = { format: 1, experiments: [], decisions: [], segments: [] };
  const config = file === undefined ? empty : jsonOf(file, readText(file));
  if (isConfig(config)) return { ...empty, ...config };
  throw new Refusal(
    'invalid',
    'config-invalid',
    `${file} is not a configuration. Write one with "liftgate compile".`,
  );
}

/** Warnings go to standard error. The rules take the settings of the configuration's decision of the same name. */
export function evaluateFile(file: string, options: EvalOptions): { outcome: Outcome; lines: string[] } {
  const given = (['context', 'profile', 'segments', 'experiments'] as const).map((name) => [
    name,
    jsonOf(`--${name}`, options[name]),
  ]);
  const situation = validate(situationSchema, { ...Object.fromEntries(given), now: options.now });
  const base = configIn(options.config);
  const key = parse(file).name;
  const settings = base.decisions.find((decision) => decision.key === key) ?? blankDecision(key);
  const unit = options.unit ?? settings.unit;
  const units = [...base.decisions, ...base.experiments, ...base.segments].map((entry) => entry.unit);
  const scope = {
    ...openScope,
    units: new Set([...openScope.units, ...units, unit]),
    timeZone: validate(timeZoneSchema, options.timeZone),
  };

  const text = readText(file);
  const { rules, type, diagnostics } = compileRules(text, scope, settings.rules ? settings.type : undefined);
  const report = diagnostics.map((diagnostic) => renderDiagnostic(file, text, diagnostic)).join('\n');
  if (!rules) throw new Refusal('invalid', 'rules-invalid', report);
  if (report) console.error(report.split('\n').map(printable).join('\n'));

  // Under a key that nothing else can have, in case the file is named after something that it uses.
  const decision = { ...settings, key: `/${key}`, unit, type, rules };
  const standIns = new StandIns({ ...base, decisions: [...base.decisions, decision] }, rules, situation);
  const outcome = new Trial(standIns.config).run(decision.key, situation);
  if (outcome.trace) standIns.check(outcome.trace);
  return { outcome, lines: explainOutcome(standIns.config, decision.key, outcome) };
}
