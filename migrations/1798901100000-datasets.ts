import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Datasets1798901100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE datasets (
        project_id integer REFERENCES projects ON DELETE CASCADE,
        key text,
        definition json NOT NULL,
        PRIMARY KEY (project_id, key)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE datasets');
  }
}
