import type { ClockReading, LiveSandbox, StoredSandbox } from "../../lab/sandbox/store";
import {
  type Database,
  FORMAT,
  type Header,
  HEADER_KEY,
  joinPages,
  PAGE_BYTES,
  pagesOf,
  parseHeader,
  RECORDS,
  type StoredBlob,
  UnreadableError,
} from "./format";

/**
 * How far the clock's lead over real time may drift before that alone is worth a save. A gain must
 * stay below the time that a reload takes, or the clock could be seen to run backwards.
 */
const CLOCK_GAIN_MS = 20;
const CLOCK_LOSS_MS = 500;

/** Another tab has saved since this one last read or wrote. */
export class ConflictError extends Error {}

/** The pages of `content` from the one that holds byte `from`. */
interface PageWrite {
  readonly blob: number;
  readonly from: number;
  readonly content: Uint8Array;
}

/**
 * Keeps one database equal to the sandbox, by difference. A file in memory only grows and keeps its
 * identity when renamed, so its identity and its stored size say what there is to write.
 */
export class Mirror {
  private header: Header | undefined;
  private stored = new WeakMap<object, StoredBlob>();

  constructor(readonly database: Database) {}

  /** Undefined if nothing is stored. Throws UnreadableError. */
  async read(): Promise<StoredSandbox | undefined> {
    if (!this.database.objectStoreNames.contains(RECORDS)) {
      throw new UnreadableError("The database is of another format.");
    }
    const { store, done } = this.database.transaction(RECORDS);
    done.catch(() => undefined);
    const record: unknown = await store.get(HEADER_KEY);
    if (record === undefined && (await store.count()) === 0) return undefined;
    const header = (this.header = parseHeader(record));
    const files = header.files.map(
      async (file) => [file.path, joinPages(await store.getAll(pagesOf(file.blob)), file)] as const,
    );
    return { ...header, files: new Map(await Promise.all(files)) };
  }

  recognise(files: LiveSandbox["files"]): void {
    for (const entry of this.header?.files ?? []) {
      const file = files.get(entry.path);
      if (file) this.stored.set(file, entry);
    }
  }

  async readSnapshot(takenMs: number): Promise<Uint8Array> {
    const entry = this.storedSnapshot(takenMs);
    if (!entry) throw new UnreadableError("That snapshot is no longer stored.");
    return joinPages(await this.database.getAll(RECORDS, pagesOf(entry.blob)), entry);
  }

  holds({ run, clock, files, snapshots }: LiveSandbox): boolean {
    const { header } = this;
    if (header?.run !== run) return false;
    const gain = leadOf(clock) - leadOf(header.clock);
    return (
      gain < CLOCK_GAIN_MS &&
      -gain < CLOCK_LOSS_MS &&
      header.files.length === files.size &&
      header.files.every(({ path, blob, bytes }) => {
        const file = files.get(path);
        return file?.size === bytes && this.stored.get(file)?.blob === blob;
      }) &&
      header.snapshots.length === snapshots.length &&
      snapshots.every(({ takenMs }) => this.storedSnapshot(takenMs))
    );
  }

  /** In one transaction, so that a failure leaves the last save as it was. */
  async write(image: LiveSandbox): Promise<void> {
    const before = this.header;
    const oldBlobs = blobsOf(before);
    let lastBlob = Math.max(0, ...oldBlobs);
    const writes: PageWrite[] = [];
    const place = (content: Uint8Array, known: StoredBlob | undefined): StoredBlob => {
      const { blob, bytes: from } = known ?? { blob: ++lastBlob, bytes: 0 };
      if (from < content.length) writes.push({ blob, from, content });
      return { blob, bytes: content.length };
    };

    const stored = new WeakMap<object, StoredBlob>();
    const files = [...image.files].map(([path, file]) => {
      const entry = { path, ...place(file.content, this.stored.get(file)) };
      stored.set(file, entry);
      return entry;
    });
    const snapshots = image.snapshots.flatMap(({ rdb, ...point }) => {
      const known = this.storedSnapshot(point.takenMs);
      return known ?? (rdb ? { ...point, ...place(rdb, undefined) } : []);
    });
    const revision = (before?.revision ?? 0) + 1;
    const header: Header = { ...image, format: FORMAT, revision, files, snapshots };
    const kept = blobsOf(header);

    await this.commit(
      header,
      oldBlobs.filter((blob) => !kept.includes(blob)),
      writes,
    );
    this.header = header;
    this.stored = stored;
  }

  private async commit(header: Header, dropped: number[], writes: PageWrite[]): Promise<void> {
    const transaction = this.database.transaction(RECORDS, "readwrite");
    const { store, done } = transaction;
    // The lock can be stolen from a frozen tab, and plain http has no locks, so this is checked too.
    const check = store.get(HEADER_KEY).then((found: Partial<Header> | undefined) => {
      if (found?.revision === this.header?.revision) return;
      transaction.abort();
      throw found ? new ConflictError() : new Error("The stored sandbox has been removed.");
    });
    const requests: Promise<unknown>[] = [check, done];
    for (const blob of dropped) requests.push(store.delete(pagesOf(blob)));
    for (const { blob, from, content } of writes) {
      for (let page = Math.floor(from / PAGE_BYTES); page * PAGE_BYTES < content.length; page++) {
        // A copy, because a view would be stored with all of its buffer.
        const bytes = content.slice(page * PAGE_BYTES, (page + 1) * PAGE_BYTES);
        requests.push(store.put(bytes, [blob, page]));
      }
    }
    requests.push(store.put(header, HEADER_KEY));
    await Promise.all(requests).catch((error: unknown) => {
      throw transaction.error ?? error;
    });
  }

  private storedSnapshot(takenMs: number): Header["snapshots"][number] | undefined {
    return this.header?.snapshots.find((snapshot) => snapshot.takenMs === takenMs);
  }
}

function blobsOf(header: Header | undefined): number[] {
  return header ? [...header.files, ...header.snapshots].map(({ blob }) => blob) : [];
}

function leadOf({ wallMs, realMs }: ClockReading): number {
  return wallMs - realMs;
}
