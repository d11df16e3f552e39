import { readingsOf } from '../query/experiment/readings.js';
import type { StudiedMetric, Study } from '../query/experiment/study.js';
import type { Reading } from '../query/samples/index.js';

/** A metric and the names of its columns in a per-unit file. */
export interface Placed {
  metric: StudiedMetric;
  reading: Reading;
  /** What `analyze` calls the metric: its key, unless another key differs from it only in case or punctuation. */
  name: string;
  /** Its value, a ratio's denominator, then the covariates. */
  columns: string[];
  /** For a quantile of events, where an empty value may also mean no event: 1 once the unit's window has closed. */
  finished: string | undefined;
}

export interface Layout {
  /** The columns that describe the unit. */
  unit: string;
  variant: string;
  period: string;
  exposed: string;
  metrics: Placed[];
}

export function layoutOf(study: Study): Layout {
  const taken = new Set<string>();
  // `analyze` matches a column whatever its case and punctuation.
  const claim = (wanted: string): string => {
    const folded = wanted.toLowerCase().replace(/[\W_]/g, '');
    if (taken.has(folded)) return claim(`${wanted}_2`);
    taken.add(folded);
    return wanted;
  };
  const names = study.metrics.map(({ key }) => claim(key));
  const metrics = readingsOf(study).map((reading, at): Placed => {
    const name = names[at]!;
    const values = reading.d ? [claim(`${name}_numerator`), claim(`${name}_denominator`)] : [name];
    const history = reading.covariates.map((_, each) => claim(`${values[each]}_before`));
    return {
      metric: study.metrics[at]!,
      reading,
      name,
      columns: [...values, ...history],
      finished: reading.items && claim(`${name}_finished`),
    };
  });
  return {
    unit: claim('unit'),
    variant: claim('variant'),
    period: claim('period'),
    exposed: claim('exposed'),
    metrics,
  };
}

export function headerOf({ unit, variant, period, exposed, metrics }: Layout): string[] {
  return [
    unit,
    variant,
    period,
    exposed,
    ...metrics.flatMap(({ columns, finished }) => (finished ? [...columns, finished] : columns)),
  ];
}
