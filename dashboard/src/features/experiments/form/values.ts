import type { UseFormReturnType } from '@mantine/form';
import { DateTime } from 'luxon';
import type { Sent } from '../../../api/client';
import { readValue, type ValueType, writeValue } from '../../../ui/typed-value';
import { blankDesign, designOf, type DesignValues, designValuesOf } from '../../designs/design-values';
import type { Experiment } from '../experiments';
import { shownValue, type TypedVariant, valueTypeOf } from './variant-value';

/** What a number field holds: text while it is empty or half typed. */
type Typed = number | string;

/** An experiment as it is typed. `control` and a test user's `variant` hold a variant's `id`, which outlasts a renaming. */
export interface Values extends DesignValues {
  name: string;
  key: string;
  hypothesis: string;
  valueType: ValueType;
  variants: (TypedVariant & { id: string; weight: Typed })[];
  control: string;
  audience: string;
  traffic: Typed;
  unit: string;
  public: boolean;
  forced: { unit: string; variant: string }[];
  goals: string[];
  guardrails: { metric: string; margin: Typed }[];
  exploratory: string[];
  varianceReduction: boolean;
  dimensions: string[];
  plan: { units: Typed; date: string };
}

export type ExperimentForm = UseFormReturnType<Values>;

export const blankValues: Values = {
  ...blankDesign,
  name: '',
  key: '',
  hypothesis: '',
  valueType: 'text',
  variants: [
    { id: '0', key: 'control', value: null, weight: 50 },
    { id: '1', key: 'treatment', value: null, weight: 50 },
  ],
  control: '0',
  audience: '',
  traffic: 100,
  unit: 'userId',
  public: false,
  forced: [],
  goals: [],
  guardrails: [],
  exploratory: [],
  varianceReduction: true,
  dimensions: ['country', 'platform', 'device', 'browser', 'plan'],
  plan: { units: '', date: '' },
};

const dayOf = (instant: string | undefined, zone: string): string =>
  DateTime.fromISO(instant ?? '', { zone }).toISODate() ?? '';

export function valuesOf(experiment: Experiment, zone: string): Values {
  const { name, key, hypothesis, variants, control, traffic, unit, forced, goals, plan } = experiment;
  const idOf = (wanted: string): string => String(variants.findIndex((variant) => variant.key === wanted));
  const valueType = valueTypeOf(variants.map(({ value }) => value));
  return {
    ...{ key, valueType, traffic, unit, goals, public: experiment.public },
    ...designValuesOf(experiment),
    name: name ?? '',
    hypothesis: hypothesis ?? '',
    audience: experiment.audience ?? '',
    variants: variants.map((variant) => ({
      ...variant,
      id: idOf(variant.key),
      value: writeValue(variant.value, valueType),
    })),
    control: idOf(control),
    forced: forced.map((user) => ({ ...user, variant: idOf(user.variant) })),
    guardrails: experiment.guardrails.map(({ metric, margin }) => ({ metric, margin: margin ?? '' })),
    exploratory: experiment.exploratory,
    varianceReduction: experiment.varianceReduction,
    dimensions: experiment.dimensions,
    plan: { units: plan?.units ?? '', date: dayOf(plan?.date, zone) },
  };
}

/** A planned day ends with its last second, except that `planned` stands while its day does: moving it forfeits the final look. */
function planOf({ units, date }: Values['plan'], zone: string, planned?: string): Experiment['plan'] {
  if (units === '' && date === '') return null;
  const end =
    date === dayOf(planned, zone) ? planned : (DateTime.fromISO(date, { zone }).endOf('day').toISO() ?? date);
  return { units: units === '' ? undefined : Number(units), date: date === '' ? undefined : end };
}

export function definitionOf(
  values: Values,
  zone: string,
  planned?: string,
): Sent<'ExperimentsController_create'> {
  const { key, variants, valueType, goals } = values;
  const keyOf = (id: string): string => variants.find((variant) => variant.id === id)?.key ?? '';
  return {
    key,
    name: values.name.trim() || null,
    hypothesis: values.hypothesis.trim() || null,
    variants: variants.map((variant, position) => ({
      key: variant.key,
      weight: Number(variant.weight),
      value: readValue(shownValue(variant, position, valueType), valueType),
    })),
    control: keyOf(values.control),
    audience: values.audience.trim() || null,
    traffic: Number(values.traffic),
    unit: values.unit,
    ...designOf(values),
    public: values.public,
    forced: values.forced.map(({ unit, variant }) => ({ unit: unit.trim(), variant: keyOf(variant) })),
    goals,
    guardrails: values.guardrails.map(({ metric, margin }) => ({
      metric,
      margin: margin === '' ? null : Number(margin),
    })),
    exploratory: values.exploratory,
    varianceReduction: values.varianceReduction,
    dimensions: values.dimensions,
    plan: planOf(values.plan, zone, planned),
  };
}
