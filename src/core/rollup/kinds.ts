import { columnsKind } from './columns.js';
import type { Kind } from './kind.js';
import { totalsKind } from './totals.js';
import { unitsKind } from './units.js';

export const kinds: readonly Kind[] = [totalsKind, columnsKind, unitsKind];
