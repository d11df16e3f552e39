import type { MigrationInterface, QueryRunner } from 'typeorm';

const dimensions = ['country', 'platform', 'device', 'browser', 'plan'];

const options = {
  guardrails: [],
  exploratory: [],
  varianceReduction: true,
  dimensions,
  pauseOnHarm: false,
  ramp: [],
  bandit: null,
  sticky: false,
  layer: null,
  holdout: false,
  heldOutBy: [],
  switchback: null,
};

/** Joined as text, since jsonb would reorder the fields of the variants' values. */
function withFields(column: string): string {
  return `${column} = (left($1::text, -1) || ',' || substr(${column}::text, 2))::json`;
}

export class ExperimentOptions1798900500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`UPDATE experiments SET ${withFields('state')}`, [JSON.stringify(options)]);
    await runner.query(`UPDATE rulebook_entries SET ${withFields('config')} WHERE kind = 'experiment'`, [
      JSON.stringify({ dimensions }),
    ]);
  }

  /** Fields that it does not know do not disturb the earlier version. */
  async down(): Promise<void> {}
}
