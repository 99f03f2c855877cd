import * as fs from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { getSystemErrorMap, promisify } from "node:util";
import {
  type BackgroundWork,
  type Child,
  type ChildJob,
  type Disk,
  DiskError,
} from "../engine/persistence/disk";

interface Outcome {
  state: BackgroundWork["state"];
  error?: string;
}

/** Real files, in the process's working folder. Node's thread pool stands in for the child. */
export class NodeDisk implements Disk {
  /** The file last appended to stays open, since the AOF is written on every turn of the loop. */
  private held: { readonly path: string; readonly fd: number } | undefined;

  size(path: string): number | undefined {
    return guarded(() => fs.statSync(path, { throwIfNoEntry: false })?.size);
  }

  read(path: string): Uint8Array {
    return guarded(() => fs.readFileSync(path));
  }

  create(path: string): void {
    this.alter(path, () => fs.writeFileSync(path, ""));
  }

  append(path: string, bytes: Uint8Array): void {
    guarded(() => fs.appendFileSync(this.descriptorOf(path), bytes));
  }

  truncate(path: string, size: number): void {
    guarded(() => fs.truncateSync(path, size));
  }

  rename(from: string, to: string): void {
    this.alter(to, () => fs.renameSync(from, to));
  }

  remove(path: string): void {
    this.release();
    // Only ever tidying up, often after a failure that has been reported already.
    try {
      fs.unlinkSync(path);
    } catch {
      return;
    }
  }

  sync(path: string): void {
    guarded(() => fs.fsyncSync(this.descriptorOf(path)));
  }

  syncFolder(path: string): void {
    // Windows cannot open a folder.
    if (process.platform === "win32") return;
    guarded(() => {
      const fd = fs.openSync(dirname(path), "r");
      try {
        fs.fsyncSync(fd);
      } finally {
        fs.closeSync(fd);
      }
    });
  }

  syncInBackground(path: string): BackgroundWork {
    return follow({ state: "running" }, async () => {
      // Opened at once, before a rewrite can delete the file.
      const fd = fs.openSync(path, "r+");
      await promisify(fs.fsync)(fd).finally(() => fs.closeSync(fd));
    });
  }

  fork({ temporaryPath, path, chunks }: ChildJob): Child {
    let killed = false;
    const child = {
      state: "running" as Outcome["state"],
      writtenBytes: 0,
      kill: () => void (killed = true),
    };
    return follow(child, async () => {
      // Made at once, so that whoever kills the child can remove it.
      this.create(temporaryPath);
      const file = await open(temporaryPath, "r+");
      try {
        for (const chunk of chunks) {
          if (killed) return;
          await file.writeFile(chunk);
          child.writtenBytes += chunk.length;
        }
        await file.sync();
      } finally {
        await file.close();
      }
      if (killed) return;
      this.rename(temporaryPath, path);
      this.syncFolder(path);
    });
  }

  private alter(path: string, change: () => void): void {
    this.release();
    guarded(() => {
      fs.mkdirSync(dirname(path), { recursive: true });
      change();
    });
  }

  private descriptorOf(path: string): number {
    if (this.held?.path === path) return this.held.fd;
    this.release();
    this.held = { path, fd: fs.openSync(path, fs.constants.O_WRONLY | fs.constants.O_APPEND) };
    return this.held.fd;
  }

  private release(): void {
    if (this.held) fs.closeSync(this.held.fd);
    this.held = undefined;
  }
}

function guarded<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (thrown) {
    throw new DiskError(reasonOf(thrown));
  }
}

function follow<Followed extends Outcome>(outcome: Followed, work: () => Promise<void>): Followed {
  work().then(
    () => (outcome.state = "done"),
    (thrown: unknown) => Object.assign(outcome, { state: "failed", error: reasonOf(thrown) }),
  );
  return outcome;
}

function reasonOf(thrown: unknown): string {
  const { errno = 0, message } = thrown as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
