import type { CDPSession, Page } from "@playwright/test";

interface HeapUsage {
  readonly usedSize: number;
  readonly backingStorageSize: number;
}

/** An event has no id. */
interface Answer {
  readonly id?: number;
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

/** What a tab holds once its garbage is collected. Heaps include their array buffers. */
export interface PageMemory {
  readonly pageBytes: number;
  readonly workerBytes: number;
  readonly nodes: number;
  readonly listeners: number;
  readonly workers: number;
}

const bytesOf = (heap: HeapUsage): number => heap.usedSize + heap.backingStorageSize;

export async function measurePage(page: Page): Promise<PageMemory> {
  const session = await page.context().newCDPSession(page);
  const { targetInfos } = await session.send("Target.getTargets");
  const workers = targetInfos.filter(({ type }) => type === "worker");
  let workerBytes = 0;
  for (const { targetId } of workers) workerBytes += await measureWorker(session, targetId);
  await session.send("HeapProfiler.collectGarbage");
  const pageBytes = bytesOf(await session.send("Runtime.getHeapUsage"));
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  return { pageBytes, workerBytes, nodes, listeners: jsEventListeners, workers: workers.length };
}

/** Playwright opens no session on a worker, so the page's session carries the messages. */
async function measureWorker(session: CDPSession, targetId: string): Promise<number> {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId });
  let onAnswer: ((answer: Answer) => void) | undefined;
  session.on("Target.receivedMessageFromTarget", ({ message }) => {
    const answer = JSON.parse(message) as Answer;
    if (answer.id !== undefined) onAnswer?.(answer);
  });
  const send = async (method: string): Promise<unknown> => {
    const answer = new Promise<Answer>((resolve) => (onAnswer = resolve));
    const message = JSON.stringify({ id: 1, method });
    await session.send("Target.sendMessageToTarget", { sessionId, message });
    const { result, error } = await answer;
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
  await send("HeapProfiler.collectGarbage");
  const heap = (await send("Runtime.getHeapUsage")) as HeapUsage;
  await session.send("Target.detachFromTarget", { sessionId });
  return bytesOf(heap);
}
