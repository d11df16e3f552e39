import { Badge, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { briefOf, timeOf } from './cells';
import { timelineOf } from './charts';
import type { ViewProps } from './result';
import { useFirst } from './use-first';

export function Timeline({ result, timeZone }: ViewProps): ReactNode {
  const { time, type, event, experiment, variant, properties } = timelineOf(result)!;
  const [rows, more] = useFirst(result.rows, 100);
  const days = rows.map((row) => timeOf(row[time.at], timeZone).toFormat('cccc d LLL yyyy'));
  return (
    <div className="result-scroll" tabIndex={0} role="group" aria-label="Timeline">
      <Stack component="ol" gap={4} className="remarks">
        {rows.map((row, at) => (
          <li key={at} className="moment">
            {days[at] !== days[at - 1] && (
              <Text size="xs" c="dimmed" fw={600} mt={at > 0 ? 'sm' : 0} mb={4}>
                {days[at]}
              </Text>
            )}
            <details>
              <Text component="summary" size="sm" truncate>
                <span className="figures">{timeOf(row[time.at], timeZone).toFormat('HH:mm:ss')}</span>
                {row[type.at] === 'exposure' ? (
                  <Badge>
                    Saw {String(row[variant.at])} of {String(row[experiment.at])}
                  </Badge>
                ) : (
                  <>
                    <b>{String(row[event.at] ?? row[type.at])}</b>
                    <Text span inherit c="dimmed">
                      {briefOf(row[properties.at])}
                    </Text>
                  </>
                )}
              </Text>
              <div className="mono preformatted">
                {JSON.stringify(
                  Object.fromEntries(
                    result.columns.map(({ name }, place) => [name, row[place] ?? undefined]),
                  ),
                  null,
                  2,
                )}
              </div>
            </details>
          </li>
        ))}
      </Stack>
      {more}
    </div>
  );
}
