import type { ReactNode } from 'react';
import { formatLift, formatRange, type Interval } from './effects';

/** How far the plots extend on each side of zero. They share it, so that their lengths compare. */
export function reachOf(intervals: readonly Interval[], limits: readonly number[] = []): number {
  return (
    1.08 * Math.max(Number.EPSILON, ...limits, ...intervals.flatMap(({ lower, upper }) => [-lower, upper]))
  );
}

export function IntervalPlot({
  interval,
  reach,
  color,
  limit,
}: {
  interval: Interval;
  reach: number;
  color: string;
  /** The lift at which a guardrail's margin ends. */
  limit?: number;
}): ReactNode {
  const x = (lift: number): string => `${50 + (50 * lift) / reach}%`;
  const ink = `var(--mantine-color-${color}-6)`;
  return (
    <svg
      width="100%"
      height={40}
      display="block"
      role="img"
      aria-label={`Lift from ${formatRange(interval, formatLift)}`}
    >
      <line x1={0} x2="100%" y1={15} y2={15} stroke="var(--line)" />
      <line
        x1={x(interval.lower)}
        x2={x(interval.upper)}
        y1={15}
        y2={15}
        stroke={ink}
        strokeWidth={10}
        strokeOpacity={0.45}
      />
      <line x1="50%" x2="50%" y1={2} y2={28} stroke="var(--mantine-color-dimmed)" />
      {limit !== undefined && (
        <line
          x1={x(limit)}
          x2={x(limit)}
          y1={2}
          y2={28}
          stroke="var(--mantine-color-error)"
          strokeDasharray="3 2"
        >
          <title>The margin</title>
        </line>
      )}
      <circle cx={x(interval.estimate)} cy={15} r={4} fill={ink} stroke="var(--mantine-color-body)" />
      <text x="50%" y={39} textAnchor="middle" fontSize={10} fill="var(--mantine-color-dimmed)">
        0
      </text>
    </svg>
  );
}
