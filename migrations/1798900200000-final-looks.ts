import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FinalLooks1798900200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE final_looks (
        experiment_id integer REFERENCES experiments ON DELETE CASCADE,
        run integer,
        taken_at timestamptz NOT NULL,
        observed json NOT NULL,
        events double precision NOT NULL,
        PRIMARY KEY (experiment_id, run)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE final_looks');
  }
}
