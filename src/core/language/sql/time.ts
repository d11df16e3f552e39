import { TIME_PATTERN } from '#evaluator';
import { call, choice, type Expression as Sql, is, value, when } from '../../query/expression.js';

/** The milliseconds since 1970 that the evaluator reads in an ISO 8601 text. */
export function timeSql(text: Sql, zone: string): Sql {
  const part = (pattern: string): Sql => call('captured', text, value(pattern));
  const number = (pattern: string): Sql => call('coalesce', call('toNumber', part(pattern)), value(0));
  const clock = call('toTime', part('^(.{10}(?:.[0-9:]+(?:[.][0-9]{1,3})?)?)'));
  const sign = part('^.{11}.*([Z+-])');
  const minutes = call(
    'add',
    call('multiply', number('^.{11}.*[+-](..)'), value(60)),
    number('^.{11}.*[+-]..:?([0-9]{2})'),
  );
  const offset = call('multiply', minutes, choice([[is(sign, '-'), value(60_000)]], value(-60_000)));
  const instant = choice(
    [[is(sign, ''), call('fromLocalTime', clock, value(zone))]],
    call('later', clock, offset),
  );
  return when(
    [call('matches', text, value(TIME_PATTERN.source))],
    call('toNumber', call('milliseconds', instant)),
  );
}
