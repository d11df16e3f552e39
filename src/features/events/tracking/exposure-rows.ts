import { z } from 'zod';
import { Refusal } from '../../../core/refusal.js';
import { EXPOSURE_EVENT } from './experiment-viewed.js';
import { limits } from './limits.js';

const schema = z.object({
  messageId: z.string().min(1).max(limits.nameCharacters),
  since: z.iso.datetime({ offset: true }),
  // Each is judged as the message that it becomes, so that a faulty one costs no other.
  rows: z.custom<unknown[]>((rows) => Array.isArray(rows) && rows.length <= limits.itemsPerBatch),
});

function idOf(field: unknown, unit: unknown): unknown {
  return field === 1 ? unit : field || undefined;
}

/** Turns the compact `exposures` of a batch into the Segment messages that they stand for. */
export function expandExposures(exposures: unknown): unknown[] {
  const { data } = schema.safeParse(exposures);
  if (!data) {
    const detail = `exposures must be { "messageId", "since", "rows" }, with an ISO 8601 time and at most ${limits.itemsPerBatch} rows.`;
    throw new Refusal('invalid', 'exposures-invalid', detail);
  }
  const since = Date.parse(data.since);
  let lastOffset: unknown = 0;
  let time: unknown = data.since;

  return data.rows.map((row, at) => {
    const fields: unknown[] = Array.isArray(row) ? row : [];
    const [experiment, variant, run, allocation, unit, offset = 0, user, visitor, userAgent, attributes] =
      fields;
    if (offset !== lastOffset) {
      lastOffset = offset;
      time = (typeof offset === 'number' && new Date(since + offset).toJSON()) || 'invalid';
    }
    return {
      type: 'track',
      event: EXPOSURE_EVENT,
      messageId: `${data.messageId}-${at}`,
      originalTimestamp: time,
      userId: idOf(user, unit),
      anonymousId: idOf(visitor, unit),
      properties: {
        experiment_id: experiment,
        variation_id: variant,
        run,
        allocation,
        unit_id: unit,
        attributes,
      },
      context: userAgent ? { userAgent } : undefined,
    };
  });
}
