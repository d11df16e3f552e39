import { countOf } from '../../../core/report/figures.js';
import { fileRefusal } from '../../../infra/files/data-file.js';
import { delimitedRows, findLayout } from '../../../infra/files/keyed/delimited-rows.js';
import { importUpload, reportStored, type Upload } from '../../../infra/files/keyed/import-upload.js';
import { sortRows } from '../../../infra/files/keyed/sorted-rows.js';
import { typedRows } from '../../../infra/files/keyed/typed-rows.js';
import { quoted } from '../../../infra/files/names.js';
import type { Outcome } from '../../imports/index.js';
import { idTooLong, profileLimits, tooDeep, tooLarge } from './limits.js';
import { ProfileStore } from './profile-store.js';
import type { Update } from './record.js';

const manyBrackets = new RegExp(`^(?:[^[{]*[[{]){${profileLimits.levels}}`);

function checkRow(id: string, row: string, where: () => string): void {
  const isSuspect = row.length > profileLimits.characters || manyBrackets.test(row);
  const fields = isSuspect && (JSON.parse(row) as object);
  const fault = idTooLong(id) ?? (fields && (tooDeep(fields) ?? tooLarge(fields)));
  if (fault) throw fileRefusal(where(), fault);
}

importUpload(async (upload: Upload & { unit: string }, file, workspace): Promise<Outcome> => {
  const { unit, environmentId } = upload;
  const time = Date.now();
  const source =
    file.format === 'delimited'
      ? delimitedRows(file, await findLayout(file, upload), upload, true, workspace.onProgress)
      : typedRows(file, upload, true, workspace);
  const sorted = await sortRows(workspace, source, checkRow);
  const { rows, idColumn, columns, notes } = sorted;
  if (rows === 0) throw fileRefusal(file.name, 'It has no rows.');

  const store = new ProfileStore(upload.dataFolder);
  const outcome = { rows, ids: 0, skipped: 0, idColumn, columns, notes };
  let stored = 0;
  let lastId: string | undefined;
  for await (const batch of sorted.batches()) {
    const updates = batch.map(([id, row]): Update => {
      if (id !== lastId) outcome.ids++;
      lastId = id;
      return { unit, id, mode: 'merge', attributes: sorted.fieldsOf(row), time };
    });
    for (const [position, reason] of (await store.write(environmentId, updates)).refused) {
      if (outcome.skipped++ === 0)
        notes.push(`${quoted(updates[position]!.id)} was the first id to be skipped. ${reason}`);
    }
    reportStored((stored += batch.length) / rows);
  }
  if (outcome.ids < rows)
    notes.push(`${countOf(rows - outcome.ids, 'row')} repeated an id. The later row counts.`);
  return outcome;
});
