/** A reload starts its worker before the old one has let go. */
const WAIT_MS = 2000;

/** The right to write a stored sandbox, which one tab has at a time. */
export class WriterLock {
  private readonly channel: BroadcastChannel;
  private letGo: (() => void) | undefined;

  /** `onWanted` hears that another tab asks to take over, and `onStolen` that it has not waited. */
  constructor(
    private readonly name: string,
    onWanted: () => void,
    private readonly onStolen: () => void,
  ) {
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = (): void => {
      if (this.letGo) onWanted();
    };
  }

  /** Says whether this tab has the lock. A take-over steals it from a tab that does not answer. */
  async acquire(takeOver: boolean): Promise<boolean> {
    if (this.letGo) return true;
    if (!isSecureContext) {
      // Plain http has no Web Locks. The newest tab takes over, and each save checks the revision.
      this.channel.postMessage("wanted");
      this.letGo = (): void => undefined;
      return true;
    }
    if (takeOver) this.channel.postMessage("wanted");
    if (await this.request({ signal: AbortSignal.timeout(WAIT_MS) })) return true;
    return takeOver && this.request({ steal: true });
  }

  release(): void {
    this.letGo?.();
    this.letGo = undefined;
  }

  private request(options: LockOptions): Promise<boolean> {
    return new Promise((resolve, reject) => {
      let held = false;
      const hold = (): Promise<void> =>
        new Promise((letGo) => {
          this.letGo = letGo;
          resolve((held = true));
        });
      navigator.locks.request(this.name, options, hold).catch((error: unknown) => {
        if (held) this.onStolen();
        else if (options.signal?.aborted) resolve(false);
        else reject(new Error("The browser refuses locks.", { cause: error }));
      });
    });
  }
}
