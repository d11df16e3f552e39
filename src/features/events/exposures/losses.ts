import type { Warehouse } from '../../../infra/warehouse/warehouse.js';
import type { ExposureRow } from '../rows.js';

type RunId = [environmentId: number, experiment: string, run: number];

/** Counts exposures that could be kept nowhere, in memory until the warehouse takes the counts. */
export class Losses {
  private readonly unsaved = new Map<string, { id: RunId; count: number }>();

  constructor(private readonly warehouse: Warehouse) {}

  add({ environmentId, experiment, run }: ExposureRow): void {
    const id: RunId = [environmentId, experiment, run];
    const loss = this.unsaved.get(id.join()) ?? { id, count: 0 };
    loss.count++;
    this.unsaved.set(id.join(), loss);
  }

  async count(id: RunId): Promise<number> {
    const [saved] = await this.warehouse.read<{ count: bigint | null }>(
      'SELECT sum(count) AS count FROM lost_exposures WHERE environment_id = $1 AND experiment = $2 AND run = $3',
      id,
    );
    return Number(saved!.count) + (this.unsaved.get(id.join())?.count ?? 0);
  }

  async save(): Promise<void> {
    for (const [key, loss] of this.unsaved) {
      const { id, count } = loss;
      await this.warehouse.write((session) =>
        session.run('INSERT INTO lost_exposures VALUES ($1, $2, $3, $4)', [...id, count]),
      );
      loss.count -= count;
      if (loss.count === 0) this.unsaved.delete(key);
    }
  }
}
