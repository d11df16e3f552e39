import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Experiments1798900100000 implements MigrationInterface {
  // json, not jsonb, which would reorder the keys of a variant's value and refuse some of its characters.
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE metrics (
        project_id integer REFERENCES projects ON DELETE CASCADE,
        key text,
        definition json NOT NULL,
        PRIMARY KEY (project_id, key)
      );
      CREATE TABLE experiments (
        id serial PRIMARY KEY,
        environment_id integer NOT NULL REFERENCES environments ON DELETE CASCADE,
        key text NOT NULL,
        state json NOT NULL,
        UNIQUE (environment_id, key)
      );
      CREATE TABLE applied_definitions (
        project_id integer REFERENCES projects ON DELETE CASCADE,
        item text,
        fingerprint text NOT NULL,
        PRIMARY KEY (project_id, item)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE applied_definitions, experiments, metrics');
  }
}
