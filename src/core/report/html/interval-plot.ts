import { formatDifference, formatPercent } from '../figures.js';
import type { MetricReport } from '../schema.js';
import { type Markup, markup } from './markup.js';

const rowHeight = 44;

/** Round values that take in both ends, about four steps apart. */
function ticksOver(low: number, high: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= (high - low) / 4) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Each variant's adjusted interval against a line at 0: of the lift if all have one, otherwise of the difference. */
export function intervalPlot({ name, type, comparisons }: MetricReport, control: string): Markup {
  const tested = comparisons.filter(({ status }) => status === 'ok');
  if (tested.length === 0) return markup``;
  const relative = tested.every(({ adjustedLift }) => typeof adjustedLift?.lower === 'number');
  const format = (value: number): string =>
    relative ? formatPercent(value, true) : formatDifference(value, type, true);
  const bars = tested.map(({ variant, verdict, guardrail, adjustedLift, adjustedDifference }) => {
    const { estimate, lower, upper } = (relative && adjustedLift) || adjustedDifference;
    return {
      variant,
      verdict,
      label: guardrail ?? verdict,
      estimate: estimate ?? 0,
      lower: lower ?? 0,
      upper: upper ?? 0,
    };
  });
  const ticks = ticksOver(
    Math.min(0, ...bars.map(({ lower }) => lower)),
    Math.max(0, ...bars.map(({ upper }) => upper)),
  );
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (value: number): string => `${(8 + (84 * (value - low)) / (high - low)).toFixed(2)}%`;
  const bottom = bars.length * rowHeight + 8;
  const caption = `${relative ? 'Lift' : 'Difference'} in ${name} against ${control}`;
  const spoken = bars.map(({ variant, lower, upper }) => `${variant}: ${format(lower)} to ${format(upper)}`);

  const grid = ticks.map(
    (tick) => markup`
      <line class="${tick === 0 ? 'zero' : 'grid'}" x1="${x(tick)}" x2="${x(tick)}" y2="${bottom}" />
      <text class="tick" x="${x(tick)}" y="${bottom + 18}">${format(tick)}</text>`,
  );
  const marks = bars.map(({ variant, verdict, label, estimate, lower, upper }, row) => {
    const y = row * rowHeight + 34;
    const [anchor, end] = estimate > (low + high) / 2 ? ['end', upper] : ['start', lower];
    return markup`
      <g class="${verdict}">
        <text x="${x(end)}" y="${y - 14}" text-anchor="${anchor}">${variant}: ${label}</text>
        <line x1="${x(lower)}" x2="${x(upper)}" y1="${y}" y2="${y}" />
        <circle cx="${x(estimate)}" cy="${y}" r="6" />
      </g>`;
  });
  return markup`
    <figure>
      <svg role="img" aria-label="${spoken.join('; ')}" width="100%" height="${bottom + 26}">${grid}${marks}</svg>
      <figcaption>${caption}</figcaption>
    </figure>`;
}
