export const DAY_MS = 86_400_000;

export const TIME_PATTERN =
  /^([1-9]\d{3})-(\d\d)-(\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)?(Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?$/;

function offsetIn(text: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /([+-])(\d\d):?(\d\d)?:?(\d\d)?/.exec(text) ?? [];
  return (sign === '-' ? -1000 : 1000) * (+hours * 3600 + +minutes * 60 + +seconds);
}

const formats = new Map<string, Intl.DateTimeFormat>();

function offsetAt(instant: number, timeZone: string): number {
  let format = formats.get(timeZone);
  if (!format)
    formats.set(timeZone, (format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })));
  return offsetIn(format.format(instant));
}

/** A time that the clocks show twice is the later one, and one that they skip moves forward. */
function instantOf(local: number, zone: string): number {
  if (zone === 'UTC') return local;
  const later = offsetAt(local + DAY_MS, zone);
  return local - (offsetAt(local - later, zone) === later ? later : offsetAt(local - DAY_MS, zone));
}

/** Milliseconds since 1970 for an ISO 8601 date or time. */
export function parseTime(text: string, zone: string): number | null {
  const [, year, month = 0, day = 0, hour = 0, minute = 0, second = 0, fraction = '', offset] =
    TIME_PATTERN.exec(text) ?? [];
  if (year === undefined) return null;
  const local = Date.UTC(
    +year,
    +month - 1,
    +day,
    +hour,
    +minute,
    +second,
    +fraction.padEnd(3, '0').slice(0, 3),
  );
  if (new Date(local).getUTCMonth() !== +month - 1) return null;
  return offset === undefined ? instantOf(local, zone) : local - offsetIn(offset);
}
