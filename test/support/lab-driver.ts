import { setImmediate } from "node:timers/promises";
import { toText } from "../../src/common/bytes";
import { Lab } from "../../src/lab/lab";
import type { Action, ConsoleEvent, Frame, Setup, Update } from "../../src/lab/protocol";
import type { Journal } from "../../src/lab/journal";
import type { DataRequest, StorageStatus } from "../../src/lab/sandbox/protocol";
import type { Store } from "../../src/lab/sandbox/store";
import { toArgv } from "./steps";

const FRAME_MS = 16;

/** Stands in for the page. Its clock creeps on each look, so that long work is cut into slices. */
export class LabDriver {
  realMs = 1_700_000_000_000;
  readonly lab: Lab;
  storage!: StorageStatus;
  frame!: Frame;
  journal!: Journal;
  readonly events: ConsoleEvent[] = [];

  constructor(createStore?: (sandbox: string) => Store) {
    this.lab = new Lab(() => (this.realMs += 0.01), createStore);
  }

  static async open(setup: Setup) {
    const driver = new LabDriver();
    await driver.open(setup);
    return driver;
  }

  get transport() {
    return this.frame.transport;
  }

  async open(setup: Setup) {
    await this.settle((await this.lab.open(setup)).update);
  }

  async act(...actions: Action[]) {
    for (const action of actions) await this.settle(await this.lab.act(action));
  }

  async manage(request: DataRequest) {
    await this.settle(await this.lab.manageData(request));
  }

  async wait(ms: number) {
    for (let waited = 0; waited < ms; waited += FRAME_MS) await this.tick(FRAME_MS);
  }

  async playToEnd() {
    await this.act({ type: "play" });
    while (this.transport.playing) await this.tick(FRAME_MS);
    return this.frame.worlds.map(({ summary }) => summary);
  }

  async tick(ms: number) {
    this.realMs += ms;
    this.take(await this.lab.tick());
  }

  /** What the console prints at once. */
  async type(line: string, console = 1, side = 0) {
    const seen = this.events.length;
    await this.act({ type: "command", argv: toArgv(line), console, side });
    return this.printed(console, seen);
  }

  printed(console: number, since = 0) {
    const own = this.events.slice(since).filter((event) => event.console === console);
    const lines = own.flatMap((event) => ("lines" in event ? event.lines : []));
    return lines.map((line) => toText(line.map(({ bytes }) => bytes).join(""))).join("\n");
  }

  last(console: number) {
    return this.events.findLast((event) => event.console === console);
  }

  async settle(update: Update) {
    this.take(update);
    // A job may be waiting for Lua to load.
    while (this.transport.busy) await setImmediate().then(() => this.tick(0));
    while (this.storage?.store === "saving") await setImmediate().then(() => this.tick(1));
  }

  take({ frame, console, journal, storage }: Update) {
    this.storage = storage ?? this.storage;
    this.frame = frame ?? this.frame;
    this.events.push(...console);
    if (!journal) return;
    const kept = journal.kept > 0 ? this.journal.inputs.slice(0, journal.kept) : [];
    const files = journal.files ?? this.journal?.files;
    this.journal = { ...journal, files, inputs: [...kept, ...journal.inputs] };
  }
}
