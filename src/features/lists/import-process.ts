import { delimitedRows } from '../../infra/files/keyed/delimited-rows.js';
import { importUpload, reportStored, type Upload } from '../../infra/files/keyed/import-upload.js';
import { type SortedRows, sortRows } from '../../infra/files/keyed/sorted-rows.js';
import { typedRows } from '../../infra/files/keyed/typed-rows.js';
import type { Outcome } from '../imports/index.js';
import { listLayout } from './list-layout.js';
import { ListStore } from './list-store.js';

async function* distinctIds(sorted: SortedRows): AsyncGenerator<string[]> {
  let read = 0;
  let lastId: string | undefined;
  for await (const batch of sorted.batches()) {
    const ids = batch.map(([id]) => id);
    yield ids.filter((id, at) => id !== (ids[at - 1] ?? lastId));
    lastId = ids.at(-1);
    reportStored((read += ids.length) / sorted.rows);
  }
}

importUpload(
  async (upload: Upload & { unit: string; segment: string }, file, workspace): Promise<Outcome> => {
    const layout = file.format === 'delimited' ? await listLayout(file, upload) : undefined;
    const source = layout
      ? delimitedRows(file, layout, upload, false, workspace.onProgress)
      : typedRows(file, upload, false, workspace);
    const sorted = await sortRows(workspace, source);
    const store = new ListStore(upload.dataFolder);
    return {
      rows: sorted.rows,
      ids: await store.replace(upload.environmentId, upload.segment, distinctIds(sorted)),
      skipped: 0,
      idColumn: sorted.idColumn,
      columns: [],
      notes: [...(layout?.notes ?? []), ...sorted.notes],
    };
  },
);
