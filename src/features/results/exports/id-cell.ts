import { guard } from '../../../core/table/csv-guard.js';
import { isTotal } from '../../../core/total-row.js';
import { isMissing, unpadded } from '../../../infra/files/spellings.js';

/** An id as a CSV cell that a spreadsheet keeps as text, and that `analyze` takes for no other id, gap or total. */
export function idCell(id: string): string {
  const guarded = guard(id);
  const isMisread = isMissing(guarded) || isTotal(guarded) || unpadded(guarded) !== guarded;
  const text = isMisread ? `'${guarded}'` : guarded;
  return /[",;|\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
