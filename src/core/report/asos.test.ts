import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expectClose } from '../../../test/support/expect-close.js';
import { reference, testWithReference } from '../../../test/support/reference.js';
import { membersOf } from './members.js';
import { buildReport } from './report.js';

const hasVariances = (row) => row.variance_c !== '' && row.variance_t !== '';

function observationsAt(row, mode, plannedUnits) {
  const cells = ['c', 't'].map((arm) => {
    const [n, mean, variance] = ['count', 'mean', 'variance'].map((name) => Number(row[`${name}_${arm}`]));
    return { units: n, samples: [{ n, mean, m2: n * variance, m3: 0 }] };
  });
  return {
    variants: ['c', 't'],
    control: 'c',
    goals: [{ key: 'metric', type: 'mean', direction: 'increase' }],
    periods: [{ weights: [1, 1], cells }],
    crossovers: 0,
    unknownVariants: [],
    mode,
    plannedUnits,
  };
}

function isSignificant(row, mode, plannedUnits) {
  const [{ p }] = membersOf(observationsAt(row, mode, plannedUnits));
  if (p !== null && !(p >= 0 && p <= 1)) throw new Error(`${JSON.stringify(row)} gives p = ${p}`);
  return p !== null && p < 0.05;
}

function finalComparison(row) {
  const [comparison] = buildReport(observationsAt(row, 'fixed')).metrics[0].comparisons;
  const { p, difference, lift, chanceToBeat, expectedLoss } = comparison;
  const figures = [
    p,
    chanceToBeat,
    ...[difference, lift, expectedLoss].flatMap((each) => Object.values(each ?? {})),
  ];
  expect(figures.filter((figure) => figure !== null && !Number.isFinite(figure))).toEqual([]);
  return comparison;
}

testWithReference('the ASOS series give the reference answers, and no figure is out of range', () => {
  const { path, questions } = reference('asos');
  const series = new Map();
  for (const row of Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data) {
    const key = `${row.experiment_id}/${row.variant_id}/${row.metric_id}`;
    series.set(key, [...(series.get(key) ?? []), row]);
  }

  const answers = {};
  const findings = [];
  for (const [key, unsorted] of series) {
    const rows = unsorted.toSorted((a, b) => a.time_since_start - b.time_since_start);
    const last = rows.at(-1);
    const planned = Number(last.count_c) + Number(last.count_t);
    const significant = (mode) => (row) => isSignificant(row, mode, planned);
    const [fixed, sequential, running] = ['fixed', 'sequential', 'hybrid_running'].map((mode) =>
      rows.filter(significant(mode)).filter(hasVariances),
    );
    const { difference, p } = finalComparison(last);
    if (!hasVariances(last)) continue;
    const early = running.find((row) => row !== last);
    answers[key] = [
      difference.estimate,
      difference.lower,
      difference.upper,
      p,
      early ? Number(early.time_since_start) : null,
    ];
    findings.push({
      usable: true,
      fixed_at_last_row: fixed.includes(last),
      fixed_at_any_row: fixed.length > 0,
      sequential_at_any_row: sequential.length > 0,
      hybrid_before_last_row: early !== undefined,
      hybrid: early !== undefined || significant('hybrid_final')(last),
    });
  }

  const counts = Object.keys(findings[0]).map((name) => [name, findings.filter((each) => each[name]).length]);
  expect({ series: series.size, ...Object.fromEntries(counts) }).toEqual(
    questions.significant_series.expected,
  );
  expectClose(answers, questions.series.expected, 0);
});
