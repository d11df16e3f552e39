import { describeReply, type Endpoint, type Reply } from '../endpoint.js';
import { explain } from '../error.js';

export type Outcome =
  | { kind: 'acknowledged'; rejections: { event: unknown; reason: string }[] }
  | { kind: 'refused' | 'retry'; problem: string };

interface Receipt {
  success?: boolean;
  rejected?: { index: number; reason: string }[];
}

export function judge(reply: Reply, messages: readonly string[]): Outcome {
  const { status } = reply;
  const receipt = reply.body as Receipt | null | undefined;
  // A proxy's own page may come with status 200 too.
  if (status === 200 && receipt?.success === true) {
    const rejections = (receipt.rejected ?? []).map(({ index, reason }) => {
      const { event } = JSON.parse(messages[index] ?? '{}') as { event?: string };
      return { event, reason };
    });
    return { kind: 'acknowledged', rejections };
  }
  const final = status >= 400 && status < 500 && status !== 408 && status !== 429;
  return { kind: final ? 'refused' : 'retry', problem: describeReply(reply) };
}

export async function postBatch(
  endpoint: Endpoint,
  messages: readonly string[],
  timeoutMs: number,
): Promise<Outcome> {
  const body = `{"batch":[${messages.join(',')}],"sentAt":"${new Date().toISOString()}"}`;
  try {
    return judge(await endpoint.request({ body }, timeoutMs), messages);
  } catch (error) {
    return { kind: 'retry', problem: explain(error) };
  }
}
