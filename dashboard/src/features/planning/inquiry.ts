import type { Sent } from '../../api/client';
import type { Values } from '../experiments/form/values';

export type Inquiry = Sent<'PlannerController_forecast'>;

/** What the experiment's form already says. The control's weight comes first. */
export type Design = Pick<Inquiry, 'unit' | 'traffic' | 'weights' | 'varianceReduction'> & {
  goals: string[];
};

export function designOf({ unit, traffic, variants, control, goals, varianceReduction }: Values): Design {
  const weights = variants
    .toSorted((a, b) => Number(b.id === control) - Number(a.id === control))
    .flatMap(({ weight }) => Number(weight) || []);
  return { unit, goals, weights, varianceReduction, traffic: Number(traffic) || undefined };
}

type Numbers = Record<
  'effect' | 'days' | 'rate' | 'mean' | 'deviation' | 'dailyUnits' | 'audience' | 'power',
  number | string
>;

export interface PlannerValues extends Numbers {
  given: 'effect' | 'days';
  source: 'events' | 'rate' | 'mean';
  metric: string;
  trigger: string;
}

export function startingValues({ goals }: Design): PlannerValues {
  return {
    ...{ given: 'effect', effect: 5, days: 14, audience: 100, power: 80 },
    ...{ rate: '', mean: '', deviation: '', dailyUnits: '', trigger: '' },
    source: goals.length > 0 ? 'events' : 'rate',
    metric: goals[0] ?? '',
  };
}

export function inquiryOf(values: PlannerValues, { goals, ...design }: Design): Inquiry {
  const baselines = { events: [], rate: ['rate'], mean: ['mean', 'deviation'] } as const;
  const fields = [values.given, ...baselines[values.source], 'dailyUnits', 'audience', 'power'] as const;
  return {
    ...design,
    ...Object.fromEntries(
      fields.flatMap((field) => (values[field] === '' ? [] : [[field, Number(values[field])]])),
    ),
    goals: Math.max(1, goals.length),
    metric: values.metric || undefined,
    trigger: values.trigger.trim() || undefined,
  };
}
