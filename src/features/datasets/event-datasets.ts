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

/** Where a project says that a unit's id is in an event, by unit. */
export type IdPlaces = ReadonlyMap<string, string>;

/** A trait of the unit's name always counts, since that is where the SDKs put a context's ids. */
function placesOf(name: string, unit: string, declared: IdPlaces): Expression[] {
  const place = declared.get(unit);
  const group = ['context.groupId', ...(name === 'events' ? ['extra.groupId'] : [])].map(fieldAt);
  const usual = [property(column('properties'), [unit]), ...(unit === 'groupId' ? group : [])];
  const first = place === undefined ? usual : place === 'groupId' ? group : [fieldAt(place)];
  return [...first, property(column('context'), ['traits', unit])];
}

function fieldAt(path: string): Expression {
  const [document = '', ...names] = path.split('.');
  return property(column(document), names);
}

function stored(name: string, environmentId: number, declared: IdPlaces): Dataset {
  return {
    source: table(name),
    scope: [is(column('environment_id'), environmentId)],
    time: column('time'),
    position: column('position'),
    unitKey: (unit) =>
      storedIds.get(unit)?.key ??
      call('coalesce', ...placesOf(name, unit, declared).map((id) => call('idKey', id))),
    unitId: (unit) => storedIds.get(unit)?.id ?? call('coalesce', ...placesOf(name, unit, declared)),
  };
}

export function eventsOf(environmentId: number, places: IdPlaces = new Map()): EventDataset {
  const all = stored('events', environmentId, places);
  return {
    ...all,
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
    field: fieldAt,
    memberKey: all.unitKey,
  };
}

/** Anyone can hold a client key, so what it reports counts only for an experiment that is public, or that a public decision reaches. */
export function exposuresOf(
  environmentId: number,
  experiment: { key: string; public: boolean },
  places: IdPlaces = new Map(),
): ExposureDataset {
  const all = stored('exposures', environmentId, places);
  return {
    ...all,
    scope: [...all.scope, is(column('experiment'), experiment.key)],
    unitKey: (unit) => call('coalesce', column('unit_key'), all.unitKey(unit)),
    unitId: (unit) => call('coalesce', column('unit_id'), all.unitId(unit)),
    run: column('run'),
    allocation: column('allocation'),
    variant: column('variant'),
    trusted: experiment.public ? value(true) : fromServer,
    bot: column('bot'),
    attribute: attributeOf,
  };
}
