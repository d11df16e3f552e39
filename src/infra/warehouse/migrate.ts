import { warehouseMigrations } from '../../../migrations/warehouse/index.js';
import { Refusal } from '../../core/refusal.js';
import type { Session } from './session.js';

export async function migrate(session: Session): Promise<void> {
  await session.run('CREATE TABLE IF NOT EXISTS migrations (version INTEGER NOT NULL)');
  const applied = (await session.rows('FROM migrations')).length;
  if (applied > warehouseMigrations.length) {
    throw new Refusal(
      'conflict',
      'newer-warehouse',
      'A newer version of Liftgate wrote the events in this data folder. Upgrade Liftgate to open them.',
    );
  }
  for (const [index, sql] of warehouseMigrations.entries()) {
    if (index < applied) continue;
    await session.run(sql);
    await session.run('INSERT INTO migrations VALUES ($1)', [index + 1]);
  }
}
