import { api, ApiError, ENVIRONMENT, unwrap } from '../../api/client';
import { saveFile } from '../../ui/save-file';
import type { ScopePath } from '../team/scope';
import type { Content, Table } from './decisions';

export const RULE_FILE_TYPES = '.csv,.tsv,.txt,.json,.rules';

const MOST_MEGABYTES = 16;

const refusal = (detail: string): ApiError => new ApiError(400, { detail });

/** Refuses bytes that would otherwise turn into other letters unnoticed. */
async function textOf(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw refusal(`${file.name} is larger than ${MOST_MEGABYTES} MB. Split it.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (text.includes('\0')) throw new TypeError();
    return text;
  } catch {
    throw refusal(`${file.name} is not UTF-8 text. Save it as UTF-8, which a spreadsheet calls “CSV UTF-8”.`);
  }
}

export async function readRuleFile(
  path: ScopePath,
  file: File,
  hit?: Table['hit'],
): Promise<Pick<Content, 'rules' | 'table'>> {
  const text = await textOf(file);
  if (/\.rules$/i.test(file.name)) return { rules: text.replace(/\r\n?/g, '\n'), table: null };
  const format = /\.json$/i.test(file.name) ? 'json-rules-engine' : 'csv';
  const read = await unwrap(
    api.POST(`${ENVIRONMENT}/rule-files/read`, { params: { path }, body: { format, text, hit } }),
  );
  return { rules: read.rules ?? null, table: read.table ?? null };
}

export async function downloadTable(path: ScopePath, name: string, table: Table): Promise<void> {
  const { csv } = await unwrap(api.POST(`${ENVIRONMENT}/rule-files/csv`, { params: { path }, body: table }));
  saveFile(`${name}.csv`, new Blob([csv], { type: 'text/csv' }));
}
