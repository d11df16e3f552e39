import { isPart } from '../../language/syntax/lower.js';
import type { Syntax } from '../../language/syntax/read.js';
import { limitAdvice } from '../../language/syntax/stage-errors.js';
import type { Named, Pipeline, Stage } from '../stages.js';
import type { FormulaReader } from './lowering.js';
import { parse } from './parse.js';
import { rangeOf } from './range.js';

const MOST_STAGES = 100;

function stageOf(reader: FormulaReader, node: Syntax): Stage {
  const { findings } = reader;
  const { from, to } = node;
  const parts = node.children.filter(isPart);
  const clause = (name: string): Named[] =>
    reader.named(parts.find((part) => part.name === name)?.children.filter(isPart) ?? []);
  switch (node.name) {
    case 'During':
      return { from, to, kind: 'during', range: rangeOf(findings, parts) };
    case 'Where':
      return { from, to, kind: 'where', condition: reader.formula(parts[0]!) };
    case 'Define':
      for (const part of parts.filter(({ name }) => name !== 'Named'))
        findings.error(part, 'syntax', 'Give it a name, as in "let big = amount > 100".');
      return { from, to, kind: 'let', fields: reader.named(parts) };
    case 'Select':
      return { from, to, kind: 'select', fields: reader.named(parts) };
    case 'Grouping':
      return { from, to, kind: 'group', by: clause('By'), measures: clause('Measures') };
    case 'Sort': {
      const keys = parts.map(({ children: [key, order] }) => ({
        formula: reader.formula(key!),
        descending: order?.name === 'desc',
      }));
      return { from, to, kind: 'sort', keys };
    }
    case 'Limit': {
      const count = Number(findings.quote(parts[0]!));
      if (!Number.isSafeInteger(count)) findings.error(parts[0]!, 'syntax', limitAdvice);
      return { from, to, kind: 'limit', count };
    }
    default:
      return { from, to, kind: 'operator', call: reader.call(node), by: clause('By') };
  }
}

export function parsePipeline(text: string, timeZone: string): Pipeline {
  return parse(text, 'Pipeline', timeZone, (reader, children) => {
    const [{ from, to }, ...stages] = children.filter(isPart) as [Syntax, ...Syntax[]];
    const excess = stages[MOST_STAGES];
    if (excess) reader.findings.error(excess, 'too-large', `Use at most ${MOST_STAGES} stages.`);
    return {
      dataset: { from, to, key: text.slice(from, to) },
      stages: stages.slice(0, MOST_STAGES).map((stage) => stageOf(reader, stage)),
    };
  });
}
