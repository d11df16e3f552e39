import { Stack, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { formatCount } from '../../../ui/figures';
import { colours } from '../../results/chart/option';
import { Bar } from './bar';
import { formatPercent, labelOf } from './cells';
import { funnelOf, splitBefore } from './charts';
import { groupsOf, keyOf, numberAt, type ViewProps } from './result';
import { useFirst } from './use-first';

export function Funnel({ result, timeZone }: ViewProps): ReactNode {
  const { step, name, units, share, previous } = funnelOf(result)!;
  const split = splitBefore(result, step);
  const [groups, more] = useFirst(
    groupsOf(result.rows, split).sort(([a], [b]) => (numberAt(b, units) ?? 0) - (numberAt(a, units) ?? 0)),
    6,
  );
  return (
    <div className="result-scroll" tabIndex={0} role="group" aria-label="Funnel">
      <Stack component="ol" className="remarks" gap="md">
        {groupsOf(result.rows, [step]).map(([first], position) => (
          <li key={position} className="funnel-step" data-split={split.length > 0 || undefined}>
            <Text size="sm" fw={600} className="wraps">
              {position + 1}. {String(first[name.at])}
            </Text>
            {groups.map((rows, look) => {
              const row = rows[position];
              const kept = position > 0 ? numberAt(row, previous) : undefined;
              return (
                <Fragment key={keyOf(rows[0], split)}>
                  {split.length > 0 && (
                    <Text size="sm" truncate>
                      {labelOf(rows[0], split, timeZone)}
                    </Text>
                  )}
                  <Bar
                    share={numberAt(row, share) ?? 0}
                    behind={numberAt(rows[position - 1], share)}
                    colour={colours[(look + 1) % colours.length]}
                  />
                  <Text size="sm" className="figures">
                    <b>{formatPercent(numberAt(row, share) ?? 0)}</b> {formatCount(numberAt(row, units) ?? 0)}
                    <Text span inherit c="dimmed">
                      {kept !== undefined && ` · ${formatPercent(1 - kept)} dropped out`}
                    </Text>
                  </Text>
                </Fragment>
              );
            })}
          </li>
        ))}
      </Stack>
      {more}
    </div>
  );
}
