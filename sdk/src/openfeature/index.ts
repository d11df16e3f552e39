import {
  type EvaluationContext,
  OpenFeatureEventEmitter,
  type Provider,
  ProviderEvents,
  type ResolutionDetails,
  type TrackingEventDetails,
} from '@openfeature/server-sdk';
import { type Client, createClient } from '../client/client.js';
import type { ClientOptions } from '../client/options.js';
import { failure } from '../evaluator/answer.js';
import { Announcer } from './announcer.js';
import { contextOf, resolutionOf } from './translate.js';

/** For `@openfeature/server-sdk`. It decides in this process, and asks the server for what only that can answer. */
export class LiftgateProvider implements Provider {
  readonly metadata = { name: 'Liftgate' } as const;
  readonly runsOn = 'server';
  readonly events = new OpenFeatureEventEmitter();
  private readonly announcer = new Announcer(
    (event, details) => this.events.emit(ProviderEvents[event], details),
    () => this.client?.status(),
  );
  private client: Client | undefined;
  private starting: Promise<void> | undefined;
  private unsubscribe: (() => void) | undefined;

  /** A client that it is given stays open when the provider closes. */
  constructor(private readonly source: ClientOptions | Client) {}

  initialize(): Promise<void> {
    return (this.starting = this.announcer.during(async () => {
      this.client = 'decide' in this.source ? this.source : await createClient(this.source);
      this.unsubscribe = this.client.subscribe(({ changed }) => this.announcer.update(changed));
    }));
  }

  async onClose(): Promise<void> {
    await this.starting?.catch(() => undefined);
    const { client } = this;
    this.client = undefined;
    this.unsubscribe?.();
    await (client === this.source ? client.flush() : client?.close());
  }

  track(event: string, context: EvaluationContext, details: TrackingEventDetails): void {
    this.client?.track(event, contextOf(context), details);
  }

  private readonly resolve = async <Value>(
    key: string,
    fallback: Value,
    evaluationContext: EvaluationContext,
  ): Promise<ResolutionDetails<Value>> => {
    const { client } = this;
    const context = contextOf(evaluationContext);
    await client?.loadAssignments(context, key);
    const local = client?.decide(key, context, fallback) ?? failure('PROVIDER_NOT_READY', null);
    const answer = local.code === 'REMOTE_ONLY' ? await client!.decideRemote(key, context, fallback) : local;
    return resolutionOf<unknown>(answer) as ResolutionDetails<Value>;
  };

  readonly resolveBooleanEvaluation = this.resolve<boolean>;
  readonly resolveStringEvaluation = this.resolve<string>;
  readonly resolveNumberEvaluation = this.resolve<number>;
  readonly resolveObjectEvaluation = this.resolve;
}
