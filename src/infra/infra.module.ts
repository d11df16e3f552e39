import { type DynamicModule, Module, type OnApplicationShutdown } from '@nestjs/common';
import { DataSource, type EntitySchema } from 'typeorm';
import { Settings } from './config/settings.js';
import { databaseOf } from './database/connect.js';
import { DatabaseLink } from './database/database-link.js';
import { Outbox, OutboxEntity } from './database/outbox.js';
import { SavedCopy } from './database/saved-copy.js';
import { Mailer } from './mail/mailer.js';
import { Workers } from './workers/workers.js';

/** Gives every feature the settings, the configuration database, its saved copy, the outbox, e-mail and worker threads. */
@Module({})
export class InfraModule implements OnApplicationShutdown {
  constructor(
    private readonly database: DataSource,
    private readonly copy: SavedCopy,
  ) {}

  static with(settings: Settings, entities: EntitySchema[]): DynamicModule {
    return {
      module: InfraModule,
      global: true,
      providers: [
        { provide: Settings, useValue: settings },
        { provide: SavedCopy, useFactory: () => new SavedCopy(settings) },
        {
          provide: DatabaseLink,
          inject: [SavedCopy],
          useFactory: (copy: SavedCopy) =>
            new DatabaseLink(settings, databaseOf(settings, [OutboxEntity, ...entities]), copy).open(),
        },
        { provide: DataSource, inject: [DatabaseLink], useFactory: (link: DatabaseLink) => link.database },
        Outbox,
        Mailer,
        Workers,
      ],
      exports: [Settings, SavedCopy, DatabaseLink, DataSource, Outbox, Mailer, Workers],
    };
  }

  async onApplicationShutdown(): Promise<void> {
    if (this.database.isInitialized) await this.database.destroy();
    await this.copy.close();
  }
}
