import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { plainModel } from '../../core/dataset/derive.js';
import type { FieldType, Store, StoredColumn } from '../../core/dataset/model.js';
import { call, column, is } from '../../core/query/expression.js';
import { table } from '../../core/query/relation.js';
import { eventsOf } from '../datasets/index.js';
import { Sequencer } from '../events/index.js';
import type { Source, StoredDataset } from './source.js';

type Columns = Record<string, StoredColumn>;

function stored(name: string, type: FieldType, description: string): StoredColumn {
  return { type, sql: column(name), description };
}

function id(names: readonly string[], description: string): StoredColumn {
  const [sql, key] = ['id', 'key'].map((part) => {
    const options = names.map((name) => column(`${name}_${part}`));
    return options.length > 1 ? call('coalesce', ...options) : options[0]!;
  });
  return { type: 'text', sql: sql!, key: key!, description };
}

const ofBoth: Columns = {
  time: stored('time', 'time', 'When it happened.'),
  userId: id(['user'], 'The signed-in user, as it was sent.'),
  anonymousId: id(['anonymous'], 'The device or browser.'),
  properties: stored('properties', 'any', 'What was sent with it.'),
  context: stored('context', 'any', 'Where it came from: the page, device, campaign and so on.'),
  fromServer: {
    type: 'boolean',
    sql: is(column('key_kind'), 'server'),
    description: 'Whether it came with a server key. Anyone can send the others.',
  },
};

const ofEvents = new Map(
  Object.entries<StoredColumn>({
    event: stored('event', 'text', 'The name of a track call.'),
    type: stored('type', 'text', 'track, page, screen, identify, group or alias.'),
    ...ofBoth,
    receivedAt: stored('received_at', 'time', 'When it reached the server.'),
    messageId: stored('message_id', 'text', 'What tells a retry from a new event.'),
  }),
);

const ofExposures = new Map(
  Object.entries<StoredColumn>({
    experiment: stored('experiment', 'text', "The experiment's key."),
    variant: stored('variant', 'text', 'The variant that was shown.'),
    run: stored('run', 'number', 'The run, if the exposure named one.'),
    allocation: stored('allocation', 'number', 'The allocation, if the exposure named one.'),
    unitId: id(['unit', 'user', 'anonymous'], "The id of the experiment's unit."),
    ...ofBoth,
    bot: stored('bot', 'boolean', 'Whether the user agent was that of a bot.'),
  }),
);

function storeOf(name: string, environmentId: number, columns: Store['columns']): Store {
  return {
    id: `${environmentId}/${name}`,
    source: table(name),
    scope: [is(column('environment_id'), environmentId)],
    columns,
    rowId: column('position'),
    position: column('position'),
  };
}

/** The datasets `events` and `exposures`. */
@Injectable()
export class EventSource implements Source {
  /** The sequencer counts from its start. */
  private readonly start = randomUUID();

  constructor(private readonly sequencer: Sequencer) {}

  datasets(environmentId: number): StoredDataset[] {
    const version = (): string => `${this.start} ${this.sequencer.commitsOf(environmentId)}`;
    const withProfile = (field: string): StoredDataset['model']['joins'] => [
      { dataset: 'profiles', as: 'profile', field, matches: 'userId' },
    ];
    return [
      {
        model: plainModel(
          'events',
          { ...storeOf('events', environmentId, ofEvents), identity: eventsOf(environmentId).identity },
          {
            time: 'time',
            units: { userId: 'userId', anonymousId: 'anonymousId' },
            joins: withProfile('userId'),
          },
        ),
        description: 'Everything that your apps have sent, one row an event.',
        builtIn: true,
        version,
      },
      {
        model: plainModel('exposures', storeOf('exposures', environmentId, ofExposures), {
          time: 'time',
          units: { userId: 'unitId', anonymousId: 'unitId' },
          joins: withProfile('unitId'),
        }),
        description: 'Each time that a unit was shown a variant, including those that results leave out.',
        builtIn: true,
        version,
      },
    ];
  }
}
