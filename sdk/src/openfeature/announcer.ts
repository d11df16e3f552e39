type State = 'Ready' | 'Stale' | 'Error';
export type EventName = State | 'ConfigurationChanged';

const messages: Partial<Record<EventName, string>> = {
  Stale: 'Liftgate cannot be reached. Serving the last known values and trying again.',
  Error: 'Liftgate cannot be reached. Serving default values and trying again.',
};

/** Keeps OpenFeature's idea of a provider's state in step with a client's status. */
export class Announcer {
  private announced: State = 'Ready';
  private busy = 0;

  constructor(
    private readonly emit: (event: EventName, details: { message?: string }) => void,
    private readonly status: () => { ready: boolean; stale: boolean } | undefined,
  ) {}

  /**
   * Runs a start or a change of context. OpenFeature itself announces how that ended, as ready or as an error, so a
   * stale state has to be announced after it.
   */
  async during(work: () => Promise<unknown>): Promise<void> {
    this.busy++;
    try {
      await work();
    } finally {
      this.busy--;
    }
    this.announced = this.state() === 'Error' ? 'Error' : 'Ready';
    if (this.announced === 'Error') throw new Error(messages.Error);
    if (this.state() === 'Stale') setTimeout(() => this.update(false));
  }

  update(changed: boolean): void {
    if (this.busy > 0 || !this.status()) return;
    const state = this.state();
    if (state !== this.announced) this.emit((this.announced = state), { message: messages[state] });
    if (changed) this.emit('ConfigurationChanged', {});
  }

  private state(): State {
    const status = this.status();
    return !status?.ready ? 'Error' : status.stale ? 'Stale' : 'Ready';
  }
}
