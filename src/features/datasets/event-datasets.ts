import { filterSql } from '../../core/metric/filter.js';
import {
  call,
  column,
  type Expression,
  is,
  properties,
  property,
  value,
  when,
} from '../../core/query/expression.js';
import type { Dataset, EventDataset, ExposureDataset } from '../../core/query/model.js';
import { table } from '../../core/query/relation.js';
import { attributeOf } from './attributes.js';

const storedIds = new Map([
  ['userId', { id: column('user_id'), key: column('user_key') }],
  ['anonymousId', { id: column('anonymous_id'), key: column('anonymous_key') }],
]);

const fromServer = is(column('key_kind'), 'server');

const aliased = when([is(column('type'), 'alias')], call('idKey', property(column('extra'), ['previousId'])));

function placesOf(unit: string): Expression[] {
  return [property(column('properties'), [unit]), property(column('context'), ['traits', unit])];
}

function unitId(unit: string): Expression {
  return storedIds.get(unit)?.id ?? call('coalesce', ...placesOf(unit));
}

function unitKey(unit: string): Expression {
  return storedIds.get(unit)?.key ?? call('coalesce', ...placesOf(unit).map((id) => call('idKey', id)));
}

function stored(name: string, environmentId: number): Dataset {
  return {
    source: table(name),
    scope: [is(column('environment_id'), environmentId)],
    time: column('time'),
    position: column('position'),
    unitKey,
    unitId,
  };
}

export function eventsOf(environmentId: number): EventDataset {
  return {
    ...stored('events', environmentId),
    name: column('event'),
    nameAmong: (names) =>
      names.includes('page') || names.includes('screen')
        ? call('coalesce', column('event'), column('type'))
        : column('event'),
    fromServer,
    meets: filterSql,
    identity: { user: column('user_key'), anonymous: call('coalesce', aliased, column('anonymous_key')) },
    fields: (paths) =>
      properties(
        column('properties'),
        paths.map((path) => path.split('.').slice(1)),
      ),
    placeholder: column('placeholder'),
    field: (path) => {
      const [document = '', ...names] = path.split('.');
      return property(column(document), names);
    },
  };
}

/** Anyone can hold a client key, so what it reports counts only for an experiment that is public, or that a public decision reaches. */
export function exposuresOf(
  environmentId: number,
  experiment: { key: string; public: boolean },
): ExposureDataset {
  const all = stored('exposures', environmentId);
  return {
    ...all,
    scope: [...all.scope, is(column('experiment'), experiment.key)],
    unitKey: (unit) => call('coalesce', column('unit_key'), unitKey(unit)),
    unitId: (unit) => call('coalesce', column('unit_id'), unitId(unit)),
    run: column('run'),
    allocation: column('allocation'),
    variant: column('variant'),
    trusted: experiment.public ? value(true) : fromServer,
    bot: column('bot'),
    attribute: attributeOf,
  };
}
