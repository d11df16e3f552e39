import { listOf } from '../../../ui/figures';
import type { Goal } from '../results';
import { type Row, rowsOf } from './rows';

function namesOf(metrics: readonly Goal[], test: (row: Row) => boolean): string {
  const rows = rowsOf(metrics).filter(test);
  return listOf([...new Set(rows.map(({ metric }) => metric.name))]);
}

export function guardrailLead(metrics: readonly Goal[]): string {
  const harmed = namesOf(metrics, ({ guardrail }) => guardrail === 'breached');
  if (harmed) return `There is clear harm to ${harmed}.`;
  const open = namesOf(metrics, ({ guardrail, verdict }) => guardrail === 'open' || verdict === 'no_verdict');
  return open ? `No harm is clear, but it is not ruled out for ${open}.` : 'No guardrail is hurt.';
}

export function exploratoryLead(metrics: readonly Goal[]): string {
  const moved = namesOf(metrics, ({ verdict }) => verdict === 'better' || verdict === 'worse');
  return `${moved ? `There is a clear change in ${moved}.` : 'None shows a clear change.'} These metrics decide nothing.`;
}
