import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Audiences1798901500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE segments ADD COLUMN filling json;

      CREATE TABLE computed_attributes (
        environment_id integer REFERENCES environments ON DELETE CASCADE,
        key text,
        definition json NOT NULL,
        filling json,
        PRIMARY KEY (environment_id, key)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE computed_attributes; ALTER TABLE segments DROP COLUMN filling');
  }
}
