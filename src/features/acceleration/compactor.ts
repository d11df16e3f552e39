import { Injectable } from '@nestjs/common';
import { call, column, is, value } from '../../core/query/expression.js';
import { storedRows } from '../../core/rollup/rollup.js';
import type { Kept } from './kept.js';
import { append, newTable, register, RollupFile } from './rollup-file.js';
import { Shelf } from './shelf.js';

const GROWTH = 1.5;
/** The stored rows behind one statement, for a kind whose compaction cannot spill to disk. */
const PART_ROWS = 10e6;

/** Rewrites a roll-up into a new table, so that queries go on reading the old one meanwhile. */
@Injectable()
export class Compactor {
  constructor(
    private readonly file: RollupFile,
    private readonly shelf: Shelf,
  ) {}

  async compactIfGrown(former: Kept): Promise<void> {
    const { kind, shape, covered } = former;
    if (!kind.compact || former.rows <= GROWTH * former.compacted) return;
    const target = { ...former, table: newTable() };
    const parts = kind.partition ? Math.ceil(covered / PART_ROWS) : 1;
    await this.shelf.holding([former.table, target.table], async () => {
      let rows = 0;
      for (let part = 0; part < parts; part++) {
        const where = parts > 1 ? [is(call('partAmong', column(kind.partition!), value(parts)), part)] : [];
        const compacted = kind.compact!(shape, storedRows(former, where));
        rows += await this.file.work((session) => append(session, target, compacted, part === 0));
      }
      const kept = { ...target, rows, compacted: rows };
      await this.file.work((session) => session.transaction(() => register(session, kept, former.table)));
      this.shelf.replace(former, kept);
    });
  }
}
