import { Injectable } from '@nestjs/common';
import { Refusal } from '../../core/refusal.js';
import { Imports, type ImportView } from '../imports/index.js';
import { type Actor, Changes, type Environment } from '../team/index.js';
import type { ProfileKey } from './lookups.js';
import { Profiles } from './profiles.js';
import type { ProfileImport, ProfilesView, ProfileView } from './profiles.schemas.js';
import type { Update } from './store/record.js';

const importScript = new URL('store/import-process.js', import.meta.url);

/** What people do to profiles. The audit log names attributes but keeps none of their values. */
@Injectable()
export class ProfileEditor {
  constructor(
    private readonly profiles: Profiles,
    private readonly changes: Changes,
    private readonly imports: Imports,
  ) {}

  async summary({ id }: Environment): Promise<ProfilesView> {
    return {
      units: (await this.profiles.counts(id)).map(([unit, count]) => ({ unit, count })),
      attributes: this.profiles.observed(id).map(([path, type]) => ({ path, type })),
    };
  }

  async get(environment: Environment, { unit, id }: ProfileKey): Promise<ProfileView> {
    const profile = await this.profiles.find(environment.id, { unit, id });
    if (!profile)
      throw new Refusal('not-found', 'profile-not-found', `There is no profile for this ${unit}.`);
    return { unit, id, attributes: profile.attributes, updatedAt: new Date(profile.updatedAt).toISOString() };
  }

  write(actor: Actor, environment: Environment, update: Omit<Update, 'time'>): Promise<void> {
    const { unit, id, mode, attributes } = update;
    return this.changes.make(actor, 'configure', async (change) => {
      await change.record({
        action: mode === 'delete' ? 'profile.deleted' : 'profile.updated',
        subject: `${unit} ${JSON.stringify(id)}`,
        scope: environment,
        after: mode === 'delete' ? undefined : { mode, attributes: Object.keys(attributes) },
      });
      const [refused] = await this.profiles.write(environment.id, [{ ...update, time: Date.now() }]);
      if (refused) throw new Refusal('too-large', 'profile-too-large', refused[1]);
    });
  }

  import(actor: Actor, environment: Environment, body: unknown, options: ProfileImport): Promise<ImportView> {
    return this.imports.start(body, {
      environmentId: environment.id,
      script: importScript,
      options,
      finish: async ({ rows, ids, skipped, columns }) => {
        await this.profiles.loadTypes();
        const after = { unit: options.unit, rows, ids, skipped, attributes: columns.map(({ name }) => name) };
        await this.changes.make(actor, 'configure', (change) =>
          change.record({ action: 'profiles.imported', subject: options.name, scope: environment, after }),
        );
      },
    });
  }
}
