import type { Json } from '#evaluator';
import { attributeTypeOf } from '../../../core/rulebook/observed-types.js';
import { type DataFile, fileRefusal } from '../data-file.js';
import { findColumn, positionsOf } from '../names.js';
import { pathArguments } from '../table.js';
import { refuseDamaged } from '../typed-table.js';
import type { Workspace } from '../workspace.js';
import { idColumnAmong, noIdColumn, readId } from './id-cell.js';
import { idColumnsFor, type KeyedFile, type Reading } from './keyed-file.js';

type Fields = Record<string, Json>;

const MOST_COLUMNS = 1000;
const suspect = /\d{16}|NaN|Inf/i;
const token = /"(?:[^"\\]|\\.)*"|-?(?:\d[\d.e+-]*|NaN|Inf(?:inity)?)/gi;

/** A whole number too long for a double becomes text, and NaN or an infinity becomes null. */
function exactJson(text: string): string {
  if (!suspect.test(text)) return text;
  return text.replace(token, (found) => {
    if (found.startsWith('"')) return found;
    if (/^-?\d+$/.test(found)) return Number.isSafeInteger(Number(found)) ? found : `"${found}"`;
    return Number.isFinite(Number(found)) ? found : 'null';
  });
}

function recordsSql(file: DataFile): string {
  return file.format === 'parquet'
    ? `SELECT to_json(struct_pack(*COLUMNS(*)))::VARCHAR FROM read_parquet(${pathArguments(file)})`
    : `SELECT json::VARCHAR FROM read_json_objects(${pathArguments(file)}, format = 'auto')`;
}

/** Parquet and JSON Lines, whose values keep the types that they have. */
export function typedRows(
  file: DataFile,
  reading: Reading,
  withFields: boolean,
  workspace: Workspace,
): KeyedFile {
  const candidates = idColumnsFor(reading);
  const types = new Map<string, string>();
  const asText = new Set<string>();
  const mixed = new Map<string, string>();
  let idColumn: string | null = null;

  function findIdColumn(fields: Fields, where: string): string {
    const names = Object.keys(fields);
    const wanted = idColumnAmong(names, candidates);
    if (wanted === undefined) throw noIdColumn(where, names, candidates);
    return names[findColumn(where, names, wanted)]!;
  }

  function observe(fields: Fields, hasLongNumbers: boolean, where: () => string): void {
    for (const name in fields) {
      const value = fields[name];
      if (name === idColumn || value === null) continue;
      // One long number makes all of its column text, so that the column keeps one type.
      if (hasLongNumbers && typeof value === 'string' && /^-?\d{16,}$/.test(value)) asText.add(name);
      const [known, type] = [types.get(name), attributeTypeOf(value)];
      if (known && known !== type && !mixed.has(name)) {
        mixed.set(name, `${where()}: ${name} changes from ${known} to ${type}. Rules convert neither.`);
      }
      if (known || types.size >= MOST_COLUMNS) continue;
      types.set(name, type);
      if (reading.text?.some((wanted) => positionsOf([name], wanted).length > 0)) asText.add(name);
    }
  }

  return {
    async scan(visit) {
      let records = 0;
      const take = (text: string): void => {
        const place = ++records;
        const where = (): string => `${file.name}, ${file.format === 'json' ? 'record' : 'row'} ${place}`;
        if (!text.startsWith('{')) throw fileRefusal(where(), 'This is not a JSON object. Delete it.');
        const row = exactJson(text);
        const fields = JSON.parse(row) as Fields;
        if (candidates.length > 0) idColumn ??= findIdColumn(fields, where());
        if (withFields) observe(fields, row !== text, where);
        visit(idColumn === null ? '' : readId(fields[idColumn], where), withFields ? row : '', where);
      };
      await workspace
        .stream(recordsSql(file), ([text]) => take(text as string))
        .catch((error: unknown) => refuseDamaged(file, error));

      return {
        idColumn,
        columns: [...types].map(([name, type]) => ({ name, type: asText.has(name) ? 'text' : type })),
        notes: [...mixed].flatMap(([name, note]) => (asText.has(name) ? [] : note)),
        fieldsOf(row) {
          const fields = JSON.parse(row) as Fields;
          if (idColumn !== null) delete fields[idColumn];
          for (const name of asText) {
            const value = fields[name];
            if (typeof value === 'number' || typeof value === 'boolean') fields[name] = String(value);
          }
          return fields;
        },
      };
    },
  };
}
