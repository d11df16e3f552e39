import { reportFromSummary, type SummaryNumbers, summaryNumbersSchema } from '../core/report/from-summary.js';
import { quoted, quotedList } from '../infra/files/names.js';
import { renderReport } from './print-report.js';
import { printJson } from './printable.js';
import { equalWeightsNote, invalidOption, parseWeights } from './weights.js';

export interface CompareOptions {
  metric?: string;
  lowerIsBetter?: boolean;
  weights?: string;
  json?: boolean;
}

const number = String.raw`-?\d*\.?\d+(?:e[+-]?\d+)?`;
const layout = new RegExp(
  String.raw`^(?:(?<key>.+)=)?\s*(?:(?<conversions>\d+)|(?<mean>${number})\s*(?:±|\+/?-)\s*(?<deviation>${number}))\s*(?:/|of)\s*(?<units>\d+)$`,
  'i',
);

function variantOf(text: string, position: number): SummaryNumbers['variants'][number] {
  const parts = layout.exec(text.trim())?.groups;
  if (!parts) {
    throw invalidOption(
      `${quoted(text)} must be conversions and units, as in 98/100, or a mean, its standard deviation and units, as in 10.2+-4.1/800. Write numbers without commas.`,
    );
  }
  const {
    key = position < 26 ? String.fromCharCode(65 + position) : `V${position + 1}`,
    conversions,
    mean,
    deviation,
  } = parts;
  const outcome = conversions
    ? { conversions: Number(conversions) }
    : { mean: Number(mean), deviation: Number(deviation) };
  return { key: key.trim(), units: Number(parts.units), ...outcome };
}

function numbersOf(texts: readonly string[], options: CompareOptions): SummaryNumbers {
  const variants = texts.map(variantOf);
  const keys = variants.map(({ key }) => key);
  const weights = options.weights === undefined ? undefined : parseWeights(options.weights);
  if (weights && (weights.size !== keys.length || !keys.every((key) => weights.get(key))))
    throw invalidOption(
      `--weights must give a weight above 0 to each of ${quotedList(keys)}, and to no other.`,
    );
  const { data, error } = summaryNumbersSchema.safeParse({
    metric: options.metric,
    direction: options.lowerIsBetter ? 'decrease' : 'increase',
    variants: variants.map((variant) => ({ ...variant, weight: weights?.get(variant.key) })),
  });
  if (data) return data;
  const faults = error.issues.map(({ path: [, at], message }) =>
    typeof at === 'number' ? `${quoted(texts[at] ?? '')}: ${message}` : message,
  );
  throw invalidOption(faults.join('\n'));
}

export function compare(texts: readonly string[], options: CompareOptions): void {
  const report = reportFromSummary(numbersOf(texts, options));
  if (options.json) return printJson(report);
  console.log(
    renderReport(report, report.health.sampleRatio.ok || options.weights ? [] : [equalWeightsNote]),
  );
}
