import { type DynamicModule, Module, type OnApplicationShutdown } from '@nestjs/common';
import { DataSource, type EntitySchema } from 'typeorm';
import { Settings } from './config/settings.js';
import { connect } from './database/connect.js';
import { Outbox, OutboxEntity } from './database/outbox.js';
import { Workers } from './workers/workers.js';

/** Gives every feature the settings, the configuration database, the outbox and worker threads. */
@Module({})
export class InfraModule implements OnApplicationShutdown {
  constructor(private readonly database: DataSource) {}

  static with(settings: Settings, entities: EntitySchema[]): DynamicModule {
    return {
      module: InfraModule,
      global: true,
      providers: [
        { provide: Settings, useValue: settings },
        { provide: DataSource, useFactory: () => connect(settings, [OutboxEntity, ...entities]) },
        Outbox,
        Workers,
      ],
      exports: [Settings, DataSource, Outbox, Workers],
    };
  }

  onApplicationShutdown(): Promise<void> {
    return this.database.destroy();
  }
}
