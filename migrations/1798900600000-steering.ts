import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Steering1798900600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE shipments (
        experiment_id integer REFERENCES experiments ON DELETE CASCADE,
        run integer,
        decision json NOT NULL,
        inputs json NOT NULL,
        tally json NOT NULL,
        PRIMARY KEY (experiment_id, run)
      );

      CREATE TABLE briefs (
        experiment_id integer PRIMARY KEY REFERENCES experiments ON DELETE CASCADE,
        definition text NOT NULL,
        position double precision NOT NULL,
        expires_at timestamptz,
        content json NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE shipments, briefs');
  }
}
