import { proxy, wrap } from "comlink";
import type {
  GivenFile,
  ImportApi,
  ImportOutcome,
  ReportProgress,
} from "../../lab/import/protocol";
import { spawnWorker } from "../session/spawn-worker";
import type { Selection } from "./selection";

/**
 * Reads in a second worker. So the sandbox runs on meanwhile, the watchdog has nothing to wait for,
 * and ending the worker both cancels at any point and frees the scratch server's memory.
 */
export async function readSelection(
  selection: Selection,
  nowMs: number,
  report: ReportProgress,
  signal: AbortSignal,
): Promise<ImportOutcome> {
  const files = (await Promise.all(selection.map((item) => filesIn(item, signal)))).flat();
  signal.throwIfAborted();
  const worker = spawnWorker();
  return new Promise<ImportOutcome>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason as Error));
    worker.onerror = (event: Partial<ErrorEvent>): void => {
      event.preventDefault?.();
      reject(new Error(event.message));
    };
    wrap<ImportApi>(worker).readImport({ files, nowMs }, proxy(report)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

async function filesIn(item: File | FileSystemEntry, signal: AbortSignal): Promise<GivenFile[]> {
  signal.throwIfAborted();
  if (item instanceof File) return [{ path: item.webkitRelativePath || item.name, content: item }];
  if (item.isFile) {
    const content = await new Promise<File>((resolve, reject) =>
      (item as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: item.fullPath.slice(1), content }];
  }
  const reader = (item as FileSystemDirectoryEntry).createReader();
  const files: GivenFile[][] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.map((entry) => filesIn(entry, signal)))));
  }
}
