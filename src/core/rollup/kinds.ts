import { columnsKind } from './columns.js';
import type { Kind } from './kind.js';
import { totalsKind } from './totals.js';

export const kinds: readonly Kind[] = [totalsKind, columnsKind];
