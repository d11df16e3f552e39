import {
  type EvaluationContext,
  OpenFeatureEventEmitter,
  type Provider,
  ProviderEvents,
  type ResolutionDetails,
  type TrackingEventDetails,
} from '@openfeature/web-sdk';
import { type Client, type ClientOptions, createClient } from '../browser/index.js';
import { failure } from '../evaluator/answer.js';
import { Announcer } from './announcer.js';
import { contextOf, resolutionOf } from './translate.js';

/** For `@openfeature/web-sdk`. It reads the answers that the server gave for OpenFeature's current context. */
export class LiftgateWebProvider implements Provider {
  readonly metadata = { name: 'Liftgate' } as const;
  readonly runsOn = 'client';
  /** One provider follows one context, so it cannot serve two domains. */
  readonly domainScoped = true;
  readonly events = new OpenFeatureEventEmitter();
  private readonly announcer = new Announcer(
    (event, details) => this.events.emit(ProviderEvents[event], details),
    () => this.client?.status(),
  );
  private client: Client | undefined;
  private unsubscribe: (() => void) | undefined;

  /** A client that it is given stays open when the provider closes. */
  constructor(private readonly source: Omit<ClientOptions, 'context'> | Client) {}

  initialize(evaluationContext?: EvaluationContext): Promise<void> {
    return this.announcer.during(async () => {
      const { source } = this;
      const context = contextOf(evaluationContext);
      const client = (this.client = 'decide' in source ? source : createClient({ ...source, context }));
      this.unsubscribe = client.subscribe(() =>
        this.announcer.update(client.status().ready && !client.status().stale),
      );
      await (client === source && Object.keys(context).length > 0
        ? client.setContext(context)
        : client.ready);
    });
  }

  onContextChange(before: EvaluationContext, after: EvaluationContext): Promise<void> {
    const context = contextOf(after);
    const signsOut = contextOf(before).userId !== undefined && context.userId === undefined;
    return this.announcer.during(async () => this.client?.[signsOut ? 'reset' : 'setContext'](context));
  }

  async onClose(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    this.unsubscribe?.();
    await (client === this.source ? client.flush() : client?.close());
  }

  track(event: string, _context: EvaluationContext, details: TrackingEventDetails): void {
    this.client?.track(event, details);
  }

  private readonly resolve = <Value>(key: string, fallback: Value): ResolutionDetails<Value> => {
    const answer = this.client?.decide(key, fallback) ?? failure('PROVIDER_NOT_READY', null);
    return resolutionOf<unknown>(answer) as ResolutionDetails<Value>;
  };

  readonly resolveBooleanEvaluation = this.resolve<boolean>;
  readonly resolveStringEvaluation = this.resolve<string>;
  readonly resolveNumberEvaluation = this.resolve<number>;
  readonly resolveObjectEvaluation = this.resolve;
}
