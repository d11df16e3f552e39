import { call, column, type Expression, is, property, value } from '../../core/query/expression.js';
import type { Dataset, EventDataset, ExposureDataset } from '../../core/query/model.js';
import { table } from '../../core/query/relation.js';

const storedKeys = new Map([
  ['userId', column('user_key')],
  ['anonymousId', column('anonymous_key')],
]);

function unitKey(unit: string): Expression {
  const places = [property(column('properties'), [unit]), property(column('context'), ['traits', unit])];
  return storedKeys.get(unit) ?? call('coalesce', ...places.map((id) => call('idKey', id)));
}

function stored(name: string, environmentId: number): Dataset {
  return {
    source: table(name),
    scope: [is(column('environment_id'), environmentId)],
    time: column('time'),
    unitKey,
  };
}

export function eventsOf(environmentId: number): EventDataset {
  return {
    ...stored('events', environmentId),
    name: column('event'),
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
    run: column('run'),
    allocation: column('allocation'),
    variant: column('variant'),
    trusted: experiment.public ? value(true) : is(column('key_kind'), 'server'),
  };
}
