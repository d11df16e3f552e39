import { changeSince, type Standing } from './standing.js';

/** After each refresh it rests this many times as long, which leaves ingest and serving three quarters of the time. */
const REST = 3;
const RETRY_MS = 60_000;
const ENDED_PER_ROUND = 5;
/** Late events grow rarer, so a run that ended ten days ago is refreshed once a day. */
const ENDED_SLOWDOWN = 10;

interface Duties {
  standings: () => Promise<Standing[]>;
  refresh: (standing: Standing) => Promise<void>;
  onFailure: (standing: Standing, error: unknown) => void;
}

const computedAt = ({ stored }: Standing): number => (stored ? Date.parse(stored.content.asOf) : 0);

/** Decides which experiment is refreshed when: one at a time, in rounds. */
export class Rota {
  private readonly failures = new Map<number, { at: number; definition: string }>();
  private queue: Standing[] = [];
  private restUntil = 0;
  private nextRoundAt: number;

  constructor(
    private readonly roundMs: number,
    private readonly duties: Duties,
  ) {
    this.nextRoundAt = performance.now() + roundMs;
  }

  hasFailed(experimentId: number): boolean {
    return this.failures.has(experimentId);
  }

  /** The next round begins once this one and its rest are over. */
  hurry(): void {
    this.nextRoundAt = 0;
  }

  /** Resolves to the milliseconds until there may be more to do. */
  async step(): Promise<number> {
    const started = performance.now();
    const wait = Math.max(this.restUntil, this.queue.length > 0 ? 0 : this.nextRoundAt) - started;
    if (wait > 0) return wait;

    const standing = this.queue.shift();
    if (standing) await this.attempt(standing);
    else {
      this.nextRoundAt = started + this.roundMs;
      this.queue = await this.round();
    }
    this.restUntil = performance.now() + REST * (performance.now() - started);
    return 0;
  }

  /** It takes only a few that are not running, the stalest first, so that running ones never wait for many. */
  private async round(): Promise<Standing[]> {
    const due = (await this.duties.standings()).filter((standing) => this.isDue(standing, Date.now()));
    const ended = due.filter(({ experiment }) => experiment.status !== 'running');
    return [
      ...due.filter(({ experiment }) => experiment.status === 'running'),
      ...ended.sort((a, b) => computedAt(a) - computedAt(b)).slice(0, ENDED_PER_ROUND),
    ];
  }

  private isDue(standing: Standing, now: number): boolean {
    const { experiment, basis } = standing;
    const failure = this.failures.get(experiment.id);
    if (failure) return failure.definition !== basis.definition || now - failure.at >= RETRY_MS;
    const change = changeSince(standing, now);
    const endedAt = experiment.runs.at(-1)?.endedAt;
    if (change !== 'events' || !endedAt) return change !== null;
    return (now - computedAt(standing)) * ENDED_SLOWDOWN >= now - Date.parse(endedAt);
  }

  private async attempt(standing: Standing): Promise<void> {
    const { experiment, basis } = standing;
    try {
      await this.duties.refresh(standing);
      this.failures.delete(experiment.id);
    } catch (error) {
      this.failures.set(experiment.id, { at: Date.now(), definition: basis.definition });
      this.duties.onFailure(standing, error);
    }
  }
}
