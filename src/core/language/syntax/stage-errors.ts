import type { Findings, Span } from '../findings.js';
import { nearest } from '../nearest.js';

/** What `read` has made of the text. */
export interface Part extends Span {
  name: string;
  children: Part[];
}

export const stageWords = ['during', 'where', 'let', 'by', 'measure', 'sort', 'limit', 'select'] as const;

const aliases = new Map(
  Object.entries({
    filter: 'where',
    having: 'where',
    group: 'by',
    order: 'sort',
    take: 'limit',
    head: 'limit',
    top: 'limit',
    extend: 'let',
    summarize: 'measure',
    stats: 'measure',
    last: 'during last',
  }),
);

export const rangeAdvice = 'Write "during last 30 days", or two dates: during "2026-03-20" to "2026-04-30".';
export const limitAdvice = 'A limit is a whole number, as in "limit 100".';

/** Explains an error in what makes up a pipeline's stages. False if it is within an expression. */
export function explainStageError(findings: Findings, path: readonly Part[], found: Span): boolean {
  const report = (span: Span, message: string, replacement?: string): true => {
    findings.error(span, 'syntax', message, replacement);
    return true;
  };
  const last = path.at(-1)!;
  const stage = path[1]?.name;
  const word = findings.quote(found);
  if (path.length === 1 || stage === 'from')
    return report(found, 'A pipeline starts with "from" and a dataset, as in "from events".');
  if (stage === '|' || last.name === 'OperatorName') {
    const span = stage === '|' ? found : last;
    const written = findings.quote(span);
    const meant = aliases.get(written.toLowerCase()) ?? nearest(written, stageWords);
    return meant
      ? report(span, `There is no stage ${written}. Did you mean "${meant}"?`, meant)
      : report(
          span,
          `After "|" comes one of ${stageWords.join(', ')}, or an operator such as histogram(amount). Join conditions with "or".`,
        );
  }
  const isComplete = /^(Name|Property|Number|Text|Boolean|asc|desc|[)\]])$/.test(last.name);
  if (isComplete && stageWords.some((each) => each === word))
    return report(found, `Put "|" before "${word}".`, `| ${word}`);
  if (stage === 'During') return report(word ? found : last, rangeAdvice);
  if (stage === 'Limit') return report(word ? found : last, limitAdvice);
  if (isComplete && word.toLowerCase() === 'as')
    return report(found, 'A name goes first, as in n = count().');
  return stage === 'Property' && report(found, 'After the dataset comes "|" and a stage, or the end.');
}
