import { importJsonRules } from '../../core/json-rules/index.js';
import { Refusal } from '../../core/refusal.js';
import { tableFromCsv } from '../../core/table/index.js';
import type { Conversion, Converted } from './workbench.schemas.js';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Refusal('invalid', 'json-invalid', `The file is not JSON: ${(error as Error).message}.`);
  }
}

export default function convert({ format, text, hit }: Conversion): Converted {
  return format === 'csv' ? { table: tableFromCsv(text, hit) } : importJsonRules(parseJson(text));
}
