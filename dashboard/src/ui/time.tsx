import { useInterval } from '@mantine/hooks';
import { DateTime } from 'luxon';
import { type ReactNode, useState } from 'react';
import { useScope } from '../features/team/scope';

const formats = { day: 'd LLL yyyy', minute: 'd LLL yyyy, HH:mm ZZZZ', second: 'd LLL yyyy, HH:mm:ss ZZZZ' };

export function formatTime(instant: string, zone: string, precision: keyof typeof formats): string {
  return DateTime.fromISO(instant, { zone, locale: 'en' }).toFormat(formats[precision]);
}

/** In the project's time zone. */
export function Time({
  at,
  precision = 'minute',
}: {
  at: string;
  precision?: keyof typeof formats;
}): ReactNode {
  return <time dateTime={at}>{formatTime(at, useScope().project.timeZone, precision)}</time>;
}

export function Ago({ at }: { at: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), 5000, { autoInvoke: true });
  const then = DateTime.fromISO(at, { locale: 'en' });
  return (
    <time dateTime={at} title={formatTime(at, useScope().project.timeZone, 'second')}>
      {now - then.toMillis() < 10_000 ? 'just now' : then.toRelative({ base: DateTime.fromMillis(now) })}
    </time>
  );
}
