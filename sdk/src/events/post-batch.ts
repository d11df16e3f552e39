import { describeReply, type Endpoint, type Reply } from '../endpoint.js';
import { explain } from '../error.js';
import type { Batch } from './batch-queue.js';
import { EXPOSURE_EVENT } from './message.js';

export type Outcome =
  | { kind: 'acknowledged'; rejections: { event: unknown; reason: string }[] }
  | { kind: 'refused' | 'retry'; problem: string };

interface Receipt {
  success?: boolean;
  rejected?: { index: number; reason: string }[];
  /** Of one of the server's own refusals. */
  detail?: unknown;
}

function nameOf(message: string | undefined): unknown {
  if (message === undefined) return EXPOSURE_EVENT;
  const { event, type } = JSON.parse(message) as { event?: string; type: string };
  return event ?? type;
}

/** The server numbers a batch's compact exposures before its messages. */
export function judge(reply: Reply, messages: readonly string[], exposures = 0): Outcome {
  const { status } = reply;
  const receipt = reply.body as Receipt | null | undefined;
  // A proxy's own page may come with status 200 too.
  if (status === 200 && receipt?.success === true) {
    const rejections = (receipt.rejected ?? []).map(({ index, reason }) => ({
      event: nameOf(messages[index - exposures]),
      reason,
    }));
    return { kind: 'acknowledged', rejections };
  }
  // A proxy may answer 403 or 404 while the server behind it is replaced.
  const isAboutBatch = status === 400 || status === 413 || typeof receipt?.detail === 'string';
  const final = isAboutBatch && status >= 400 && status < 500 && status !== 408 && status !== 429;
  return { kind: final ? 'refused' : 'retry', problem: describeReply(reply) };
}

export async function postBatch(
  endpoint: Endpoint,
  batch: Batch,
  timeoutMs: number,
  background: boolean,
): Promise<Outcome> {
  const exposures = batch.exposures ? `"exposures":${batch.exposures},` : '';
  const body = `{${exposures}"batch":[${batch.messages.join(',')}],"sentAt":"${new Date().toISOString()}"}`;
  try {
    const reply = await endpoint.request({ body, background }, timeoutMs);
    return judge(reply, batch.messages, batch.events - batch.messages.length);
  } catch (error) {
    return { kind: 'retry', problem: explain(error) };
  }
}
