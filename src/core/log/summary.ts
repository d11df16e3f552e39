import type { Backtest, Findings } from './backtest.js';

const count = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const percent = new Intl.NumberFormat('en', {
  style: 'percent',
  maximumSignificantDigits: 2,
  roundingPriority: 'morePrecision',
  maximumFractionDigits: 1,
});
const names = new Intl.ListFormat('en');

const LONGEST_VALUE = 60;

export function resultText({ value, error }: Backtest['changes'][number]['from']): string {
  if (error) return `the error ${error}`;
  const text = typeof value === 'string' && value !== '' ? value : JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE).toWellFormed()}…` : text;
}

function changeSentence({ requests, changed, undetermined, changes: [commonest] }: Findings): string {
  const all = `${count.format(requests)} ${requests === 1 ? 'request' : 'requests'}`;
  if (undetermined === requests) return `None of ${all} could be replayed.`;
  if (!commonest) return `None of ${all} ${undetermined > 0 ? 'is known to change' : 'changes'}.`;
  const how = commonest.requests === changed ? '' : 'most often ';
  return `${percent.format(changed / requests)} of ${all} change, ${how}${resultText(commonest.from)} to ${resultText(commonest.to)}.`;
}

/** Such as "3.2% of 1.4M requests change, basic to plus." */
export function summaryOf(findings: Findings): string {
  const { requests, undetermined, lacking } = findings;
  if (requests === 0) return 'No requests are logged yet, so there is nothing to replay.';
  if (lacking.length === 0) return changeSentence(findings);
  const lacked = names.format(
    lacking.map(({ attribute, masked }) => (masked ? `${attribute} (sensitive)` : attribute)),
  );
  const effect =
    undetermined > 0
      ? `so the answer is unknown for ${percent.format(undetermined / requests)}`
      : 'which no request needed';
  return `${changeSentence(findings)} The log lacks ${lacked}, ${effect}.`;
}
