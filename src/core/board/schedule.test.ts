import { nextOccasion, scheduleSchema } from './schedule.js';

test.each([
  ['later today', { every: 'day' }, 'Asia/Tokyo', '2026-06-01T22:00:00Z', '2026-06-01T23:00:00Z'],
  ['not the same instant again', { every: 'day' }, 'UTC', '2026-06-01T08:00:00Z', '2026-06-02T08:00:00Z'],
  [
    'across the end of summer time',
    { every: 'week' },
    'Europe/Berlin',
    '2026-10-19T06:00:01Z',
    '2026-10-26T07:00:00Z',
  ],
  [
    'a time that is skipped',
    { every: 'day', at: '02:30' },
    'Europe/Berlin',
    '2026-03-28T12:00:00Z',
    '2026-03-29T01:30:00Z',
  ],
  [
    'a time that comes twice, once',
    { every: 'day', at: '02:30' },
    'Europe/Berlin',
    '2026-10-25T00:30:01Z',
    '2026-10-26T01:30:00Z',
  ],
  [
    'a day without midnight',
    { every: 'day', at: '00:00' },
    'America/Santiago',
    '2026-09-05T12:00:00Z',
    '2026-09-06T04:00:00Z',
  ],
  ['the 31st of February', { every: 'month', on: 31 }, 'UTC', '2026-01-31T09:00:00Z', '2026-02-28T08:00:00Z'],
])('the next occasion: %s', (_name, schedule, zone, after, expected) => {
  expect(nextOccasion(scheduleSchema.parse(schedule), new Date(after), zone)).toEqual(new Date(expected));
});
