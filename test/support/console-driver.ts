import { createStore } from "zustand";
import { Lab } from "../../src/lab/lab";
import type { Action, ConsoleEvent, Setup, Update } from "../../src/lab/protocol";
import { linesOf } from "../../src/ui/console/client/spans";
import { Dock } from "../../src/ui/console/dock";
import { draftOf } from "../../src/ui/console/editor/readline";
import { createI18n } from "../../src/ui/i18n";
import type { Session, SessionState } from "../../src/ui/session/session";

export const t = (await createI18n("en")).getFixedT("en", "console");

/** The console on a real lab, with neither a page nor a worker between them. */
export class ConsoleDriver {
  realMs = 1_700_000_000_000;
  readonly lab = new Lab(() => (this.realMs += 0.01));
  readonly store = createStore<SessionState>(() => ({
    worker: "starting",
    restarts: 0,
    escapeBytes: false,
  }));
  /** Actions that the lab has not been given yet. */
  readonly outbox: Action[] = [];
  readonly dock: Dock;
  private listener?: (event: ConsoleEvent) => void;

  constructor() {
    const session: Partial<Session> = {
      store: this.store,
      reference: () => this.lab.reference(),
      act: (action) => this.outbox.push(action),
      onConsoleEvent: (listener) => ((this.listener = listener), () => {}),
      onRunInConsole: () => () => {},
    };
    this.dock = new Dock(session as Session);
  }

  static async sandbox() {
    const driver = new ConsoleDriver();
    await driver.open({ scenario: "sandbox" });
    return driver;
  }

  get tab() {
    const { tabs, activeId } = this.dock.store.getState();
    return tabs[tabs.findIndex(({ id }) => id === activeId)];
  }

  /** The active client's transcript. */
  get lines() {
    const appearance = { t, escapeBytes: this.store.getState().escapeBytes };
    return this.tab.client.transcript.entries
      .flatMap((entry) => linesOf(entry, appearance))
      .map((line) => line.map(({ text }) => text).join(""));
  }

  async open(wanted: Setup) {
    const { info, setup, update } = await this.lab.open(wanted);
    this.store.setState({ worker: "running", info, setup });
    this.take(update);
    await this.settle();
  }

  /** Types a line and presses Enter. Resolves to what appears below the line itself. */
  async enter(text: string) {
    const seen = this.lines.length;
    this.type(text);
    this.tab.editor.press("Enter");
    await this.settle();
    return this.lines.slice(seen + 1).join("\n");
  }

  type(text: string) {
    this.tab.editor.edit(draftOf(text));
  }

  async press(...keys: string[]) {
    for (const key of keys) this.tab.editor.press(key);
    await this.settle();
    return this.tab.editor.store.getState().draft.text;
  }

  async wait(ms: number) {
    for (let waited = 0; waited < ms; waited += 16) {
      this.realMs += 16;
      this.take(await this.lab.tick());
    }
    await this.settle();
  }

  async settle() {
    do {
      const action = this.outbox.shift();
      this.take(await (action ? this.lab.act(action) : this.lab.tick()));
    } while (this.outbox.length > 0 || this.store.getState().frame?.transport.busy);
  }

  take({ frame, console }: Update) {
    if (frame) this.store.setState({ frame });
    for (const event of console) this.listener?.(event);
  }
}
