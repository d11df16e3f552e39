import type { DataFile } from './data-file.js';
import { findHeader, type Header } from './header.js';
import { findColumn } from './names.js';
import { recordsOf } from './records.js';
import { RowFilter } from './row-filter.js';
import { unpadded } from './spellings.js';
import { pathArguments, type Table } from './table.js';
import { sqlText } from './workspace.js';

/** Nothing is left to detection, which skips rows and guesses types. A row that may be a total stops the read. */
function strictReader(file: DataFile, { names, delimiter }: Header): string {
  const columns = names.map((_, position) => `c${position}: 'VARCHAR'`).join(', ');
  return `(
    FROM read_csv(${pathArguments(file)}, auto_detect = false, header = true,
      delim = ${sqlText(delimiter)}, quote = '"', escape = '"', columns = {${columns}})
    WHERE CASE WHEN strlen(c0) > 15 OR c0 < 'A' AND c0 >= '0' THEN true
      WHEN contains(c0, 'otal') OR contains(c0, 'OTAL') THEN error('total') ELSE true END)`;
}

export async function delimitedTable(
  file: DataFile,
  wanted: readonly string[],
  onProgress?: (fraction: number) => void,
): Promise<Table> {
  const header = await findHeader(file, wanted);
  const positions = wanted.map((name) => findColumn(file.name, header.names, name));
  return tableUnder(file, header, positions, onProgress);
}

export function tableUnder(
  file: DataFile,
  header: Header,
  positions: readonly number[],
  onProgress?: (fraction: number) => void,
): Table {
  const columns = positions.map((position) => ({ sql: `c${position}`, type: 'text' as const }));
  return {
    file,
    placeName: 'line',
    decimalPoint: header.delimiter === ',' ? 'usual' : 'unknown',
    sql: header.line === 1 ? { from: strictReader(file, header), columns } : null,
    async scan(visit, limit = Infinity) {
      let rows = 0;
      const filter = new RowFilter(file.name, header, ({ cells, line }) => {
        if (rows++ < limit)
          visit(
            positions.map((position) => unpadded(cells[position] ?? '')),
            line,
          );
      });
      for await (const records of recordsOf(file, header.delimiter, header.line + 1, onProgress)) {
        for (const record of records) filter.take(record);
        if (rows >= limit) break;
      }
      return filter.notes();
    },
  };
}
