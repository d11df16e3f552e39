import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Demo1798900300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE TABLE demo_seedings (project text PRIMARY KEY)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE demo_seedings');
  }
}
