import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FinalLookMetrics1798901000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`ALTER TABLE final_looks ADD COLUMN metrics json NOT NULL DEFAULT '[]'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE final_looks DROP COLUMN metrics');
  }
}
