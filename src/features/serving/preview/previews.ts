import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseLink } from '../../../infra/database/database-link.js';
import { Experiments } from '../../experiments/index.js';
import type { Environment } from '../../team/index.js';
import type { Snapshot } from '../snapshot.js';
import { Snapshots } from '../snapshots.js';
import type { PreviewLinks } from './preview.schemas.js';
import { type Preview, readToken, tokenOf } from './token.js';

const LIFETIME_MS = 7 * 86_400_000;

/** Signs and honours the links that make a page show one variant. */
@Injectable()
export class Previews implements OnModuleInit {
  /** Undefined while the server runs without its database, when no link is honoured. */
  private secret: string | undefined;

  constructor(
    private readonly link: DatabaseLink,
    private readonly snapshots: Snapshots,
    private readonly experiments: Experiments,
  ) {}

  onModuleInit(): Promise<void> {
    return this.link.whenOpen(async () => {
      const [row] = await this.link.database.query<{ secret: string }[]>('SELECT secret FROM preview_secret');
      this.secret = row?.secret;
    });
  }

  async links(environment: Environment, key: string): Promise<PreviewLinks> {
    const { variants } = await this.experiments.get(environment, key);
    const expiresAt = Date.now() + LIFETIME_MS;
    const shown = this.snapshots.of(environment.id).isInPublic(key) ? variants : [];
    return {
      expiresAt: new Date(expiresAt).toISOString(),
      tokens: shown.map(({ key: variant }) => ({
        variant,
        token: tokenOf(this.secret!, environment.id, { experiment: key, variant }, expiresAt),
      })),
    };
  }

  /** What to answer from. A token that cannot be honoured changes nothing. */
  open(environmentId: number, token: string): { preview: Preview | null; snapshot: Snapshot } {
    const published = this.snapshots.of(environmentId);
    const preview = this.secret ? readToken(this.secret, environmentId, token, Date.now()) : null;
    const snapshot = preview && published.showing(preview.experiment, preview.variant);
    return snapshot ? { preview, snapshot } : { preview: null, snapshot: published };
  }
}
