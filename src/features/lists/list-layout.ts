import { type DataFile, fileRefusal } from '../../infra/files/data-file.js';
import { firstLines } from '../../infra/files/header.js';
import { findLayout, type Layout } from '../../infra/files/keyed/delimited-rows.js';
import type { Reading } from '../../infra/files/keyed/keyed-file.js';
import { quoted } from '../../infra/files/names.js';
import { parseRecords } from '../../infra/files/records.js';
import { unpadded } from '../../infra/files/spellings.js';

const columnName =
  /^([\p{L} _-]*([ _-](ids?|IDs?|Ids?)|\p{Ll}(Id|ID)s?)|([Ii]ds|IDS)|[Ee]-?mails?|UUID|uuid)$/u;

/** A table whose header names the ids, or else one id a line. A bar is no separator here, since ids hold it. */
export async function listLayout(
  file: DataFile,
  reading: Reading & { unit: string },
): Promise<Layout & { notes: string[] }> {
  try {
    return { ...(await findLayout(file, reading)), notes: [] };
  } catch (noHeader) {
    const text = await firstLines(file);
    if (text.trimStart().startsWith('['))
      throw fileRefusal(file.name, 'This looks like a JSON list. Put one id on each line.');
    const delimiter = ['\t', ';'].find((each) => text.includes(each)) ?? ',';
    const records = parseRecords(text, delimiter, 1, true).records.filter(({ cells }) =>
      cells.some(unpadded),
    );
    const isOneColumn = records.every(({ cells }) => !cells.slice(1).some(unpadded));
    const [first, second] = records.map(({ cells, line }) => ({ text: unpadded(cells[0] ?? ''), line }));
    if (reading.id !== undefined || !isOneColumn || !first) throw noHeader;

    if (columnName.test(first.text)) {
      return { header: { names: [first.text], delimiter, line: first.line }, position: 0, notes: [] };
    }
    const isOdd = second && !/[\d@]/.test(first.text) && /[\d@]/.test(second.text);
    const note = `The first line, ${quoted(first.text)}, was read as an id. If it is a header, name it with --id.`;
    return { header: { names: [reading.unit], delimiter, line: 0 }, position: 0, notes: isOdd ? [note] : [] };
  }
}
