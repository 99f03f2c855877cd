import type { Server } from "../server/server";
import { type ChildJob, DiskError } from "./disk";

/**
 * Does a child's job on the main thread. The old file stays whole until the new one is safe on disk
 * and takes its name, so a crash leaves one or the other. Throws DiskError.
 */
export function writeFile({ host }: Server, job: ChildJob): void {
  const { disk, meter } = host;
  const { temporaryPath, path, chunks, workTime } = job;
  try {
    disk.create(temporaryPath);
    for (const chunk of chunks) {
      meter.time += workTime / chunks.length;
      disk.append(temporaryPath, chunk);
    }
    disk.sync(temporaryPath);
    disk.rename(temporaryPath, path);
  } catch (thrown) {
    disk.remove(temporaryPath);
    throw thrown;
  }
  disk.syncFolder(path);
}

/** Returns the disk's reason, which is logged unless `known`, or undefined if all went well. */
export function tryDisk(
  server: Server,
  attempt: string,
  work: () => void,
  known?: string,
): string | undefined {
  try {
    work();
    return undefined;
  } catch (thrown) {
    if (!(thrown instanceof DiskError)) throw thrown;
    if (thrown.message !== known) server.log("warning", `Failed to ${attempt}: ${thrown.message}`);
    return thrown.message;
  }
}
