import type { Files } from "../../engine/persistence/file-system";
import type { StoreState } from "../../lab/sandbox/protocol";
import type { LiveSandbox, Store, StoredSandbox } from "../../lab/sandbox/store";
import { UnreadableError } from "./format";
import { deleteGenerations, listGenerations, openGeneration, salvage } from "./generations";
import { ConflictError, Mirror } from "./mirror";
import { WriterLock } from "./writer-lock";

/** After this the page gets its frames again, and only the consoles go on waiting. */
const PATIENCE_MS = 200;
/** A browser can leave a request to open unanswered, and the lab must start all the same. */
const OPEN_TIMEOUT_MS = 8000;
/** Full storage is tried again after this long, and never for more than a share of the time. */
const RETRY_MS = 2000;
const RETRY_SHARE = 1 / 20;

function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function inTime<Result>(work: Promise<Result>): Promise<Result> {
  const timeout = delay(OPEN_TIMEOUT_MS).then(() => Promise.reject(new Error("No answer.")));
  return Promise.race([work, timeout]);
}

/** One sandbox in IndexedDB. Saves are made one at a time, and each takes in all that has waited. */
export class BrowserStore implements Store {
  private standing: Exclude<StoreState, "saving"> = "blocked";
  private readonly name: string;
  private readonly lock: WriterLock;
  private generations: number[] = [];
  private mirror: Mirror | undefined;
  private writing: { readonly done: Promise<void>; readonly slow: Promise<void> } | undefined;
  private waiting: { image: LiveSandbox; readonly done: Promise<void> } | undefined;
  private retryAt = 0;

  constructor(sandbox: string) {
    this.name = `redis-lab-${sandbox}`;
    this.lock = new WriterLock(
      this.name,
      () => void this.handOver(),
      () => this.standDown(),
    );
  }

  get state(): StoreState {
    return this.standing === "saved" && this.writing ? "saving" : this.standing;
  }

  get hasSetAside(): boolean {
    return this.generations.length > 1;
  }

  private get isWriter(): boolean {
    return this.standing === "saved" || this.standing === "full";
  }

  async open({ takeOver }: { readonly takeOver: boolean }): Promise<StoredSandbox | undefined> {
    await this.drain();
    try {
      const standing = (await this.lock.acquire(takeOver)) ? "saved" : "elsewhere";
      const found = await inTime(listGenerations(this.name));
      this.standing = standing;
      return await (await this.connect(found.length > 0 ? found : [1])).read();
    } catch (thrown) {
      if (thrown instanceof UnreadableError) await this.setAside();
      else this.giveUp("blocked");
      return undefined;
    }
  }

  recognise(files: LiveSandbox["files"]): void {
    this.mirror?.recognise(files);
  }

  save(image: LiveSandbox): Promise<void> {
    const { waiting, writing } = this;
    // Files grow while an image waits, and old names with new sizes might not load.
    if (waiting) waiting.image = image;
    else if (!writing) return this.write(image);
    else {
      const done = writing.done.then((): Promise<void> => {
        this.waiting = undefined;
        return this.write(next.image);
      });
      const next = (this.waiting = { image, done });
    }
    return this.drain();
  }

  patience(): Promise<void> {
    return this.writing?.slow ?? new Promise(() => undefined);
  }

  retry(): void {
    this.retryAt = 0;
  }

  standDown(): void {
    this.giveUp("elsewhere");
  }

  async readSnapshot(takenMs: number): Promise<Uint8Array> {
    if (!this.mirror) throw new Error("The browser's storage is not available.");
    return this.mirror.readSnapshot(takenMs);
  }

  async setAside(): Promise<void> {
    await this.drain();
    if (!this.isWriter) return;
    const { generations } = this;
    await this.connect([...generations, Math.max(...generations) + 1]).catch(() => {
      this.giveUp("blocked");
    });
  }

  readSetAside(): Promise<Files> {
    return salvage(this.name, this.generations.slice(0, -1));
  }

  async discardSetAside(): Promise<void> {
    await inTime(deleteGenerations(this.name, this.generations.slice(0, -1)));
    this.generations = this.generations.slice(-1);
  }

  /** To the last of these. */
  private async connect(generations: number[]): Promise<Mirror> {
    this.mirror?.database.close();
    this.mirror = undefined;
    const lost = (): void => {
      database.close();
      if (this.mirror?.database === database && this.isWriter) this.giveUp("dropped");
    };
    const opening = openGeneration(this.name, Math.max(...generations), {
      blocking: lost,
      terminated: lost,
    });
    const database = await inTime(opening);
    this.generations = generations;
    return (this.mirror = new Mirror(database));
  }

  private write(image: LiveSandbox): Promise<void> {
    const { mirror, standing } = this;
    const due = standing === "saved" || (standing === "full" && Date.now() >= this.retryAt);
    if (!due || !mirror) return Promise.resolve();
    if (mirror.holds(image)) {
      this.standing = "saved";
      return Promise.resolve();
    }
    const started = Date.now();
    const done = mirror
      .write(image)
      .then(
        () => {
          if (this.isWriter) this.standing = "saved";
        },
        (error: unknown) => this.fail(error, Date.now() - started),
      )
      .finally(() => (this.writing = undefined));
    this.writing = { done, slow: delay(PATIENCE_MS) };
    return done;
  }

  private fail(error: unknown, tookMs: number): void {
    if (!this.isWriter) return;
    if (error instanceof DOMException && error.name === "QuotaExceededError") {
      this.standing = "full";
      this.retryAt = Date.now() + Math.max(RETRY_MS, tookMs / RETRY_SHARE);
    } else {
      this.giveUp(error instanceof ConflictError ? "elsewhere" : "dropped");
    }
  }

  private async drain(): Promise<void> {
    await (this.waiting ?? this.writing)?.done;
  }

  private async handOver(): Promise<void> {
    await this.drain();
    this.standDown();
  }

  private giveUp(standing: "elsewhere" | "blocked" | "dropped"): void {
    this.standing = standing;
    this.lock.release();
  }
}
