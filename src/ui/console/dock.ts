import { createStore } from "zustand";
import type { Session, SessionState } from "../session/session";
import { Client, type LabLink } from "./client/client";
import { History } from "./editor/history";
import { LineEditor } from "./editor/line-editor";
import { holdsSecret } from "./input/command-line";
import { splitBlock } from "./input/paste";
import { CommandIndex } from "./reference/command-index";
import { RunClients } from "./run-clients";
import { load, save } from "./saved";

/** A place to type. It stays from scenario to scenario, with a different client in each. */
interface Seat {
  readonly id: number;
  /** As its title shows it. Unlike `id`, it is used again after the seat is closed. */
  readonly number: number;
  readonly side: number;
  readonly editor: LineEditor;
}

export interface Tab extends Seat {
  readonly client: Client;
}

export interface DockState {
  readonly tabs: readonly Tab[];
  readonly activeId: number;
  readonly split: boolean;
  /** The learner's choice between the input line and the terminal, once made. */
  readonly native?: boolean;
  /** Whether MOVED and ASK are followed, as by `redis-cli -c`. */
  readonly follows: boolean;
  readonly index?: CommandIndex;
  /** xterm is a fifth of the download, so it waits until the first command has had its answer. */
  readonly answered?: true;
}

export const MOST_TABS = 6;
export const LONGEST_INPUT = 2_000_000;
const LONGEST_SAVED_DRAFT = 50_000;
const LONGEST_QUOTED_LINE = 60;

/** The consoles of one lab, and their wiring to its session. */
export class Dock {
  readonly store;
  readonly #session: Session;
  readonly #history = new History();
  readonly #link: LabLink;
  #seats: Seat[] = [];
  #nextId = 1;
  #focusWanted: number | undefined;
  readonly #clients = new RunClients();

  constructor(session: Session) {
    this.#session = session;
    this.#link = {
      act: (action) => session.act(action),
      now: () => session.store.getState().frame?.transport.now ?? 0,
      followsRedirects: () => this.store.getState().follows,
      index: () => {
        const { worker, setup } = session.store.getState();
        return worker === "running" && setup ? this.store.getState().index : undefined;
      },
    };
    const saved = load("dock");
    for (const { side, number, draft } of saved?.tabs ?? []) this.#addSeat(side, number, draft);
    this.store = createStore<DockState>(() => ({
      tabs: [],
      activeId: this.#seats[saved?.active ?? 0]?.id ?? 0,
      split: saved?.split ?? false,
      native: saved?.native,
      follows: true,
    }));
    this.#enterRun(session.store.getState());

    this.store.subscribe(() => this.#save());
    session.store.subscribe((state, before) => this.#follow(state, before));
    session.onConsoleEvent((event) => {
      this.#clients.current.get(event.console)?.receive(event);
      if (!this.store.getState().answered) this.store.setState({ answered: true });
    });
    session.onRunInConsole((text) => this.#submit(this.store.getState().activeId, text));
    void session.reference().then((reference) => {
      this.store.setState({ index: new CommandIndex(reference) });
      this.#advance();
    });
  }

  activate(id: number): void {
    if (id !== this.store.getState().activeId) this.store.setState({ activeId: id });
  }

  /** Activates a client and moves the keyboard to it, as soon as its pane is on the page. */
  focus(id: number): void {
    this.#focusWanted = id;
    this.store.setState({ activeId: id });
  }

  takeFocusRequest(id: number): boolean {
    const wanted = this.#focusWanted === id;
    if (wanted) this.#focusWanted = undefined;
    return wanted;
  }

  /** Opens a client on the same side as the active one. */
  open(): void {
    const { id } = this.#addSeat(this.#tab(this.store.getState().activeId).side);
    this.#arrange();
    this.focus(id);
  }

  close(id: number): void {
    this.#seats = this.#seats.filter((seat) => seat.id !== id);
    this.#arrange();
    this.focus(this.store.getState().activeId);
  }

  setSplit(split: boolean): void {
    if (split && this.store.getState().tabs.length === 1) this.#addSeat(0);
    this.#arrange();
    this.store.setState({ split });
  }

  #addSeat(side: number, number = this.#freeNumber(side), draft = ""): Seat {
    const id = this.#nextId++;
    const editor = new LineEditor(
      {
        history: this.#history,
        index: () => this.store.getState().index,
        admits: (length) => this.#admits(id, length),
        submit: (text) => this.#submit(id, text),
        interrupt: (typed) => this.#tab(id).client.interrupt(typed),
        clear: () => this.#tab(id).client.clear(),
      },
      draft,
    );
    editor.store.subscribe((state, before) => {
      if (state.draft.text !== before.draft.text) this.#save();
    });
    const seat = { id, number, side, editor };
    this.#seats.push(seat);
    return seat;
  }

  #freeNumber(side: number): number {
    let number = 1;
    while (this.#seats.some((seat) => seat.side === side && seat.number === number)) number++;
    return number;
  }

  #tab(id: number): Tab {
    const { tabs } = this.store.getState();
    return tabs.find((tab) => tab.id === id) ?? tabs[0];
  }

  #admits(id: number, length: number): boolean {
    const fits = length <= LONGEST_INPUT;
    if (!fits) this.#tab(id).client.note({ key: "tooLong", values: { limit: LONGEST_INPUT } });
    return fits;
  }

  /** The one way in for text, whether typed, pasted or sent by a button elsewhere on the page. */
  #submit(id: number, text: string): void {
    const { client } = this.#tab(id);
    const { commands, doubtful } = splitBlock(text);
    this.#history.add(commands);
    const values = { count: doubtful.length, first: doubtful[0]?.slice(0, LONGEST_QUOTED_LINE) };
    client.run(commands.length > 0 ? commands : [""]);
    if (doubtful.length > 0) client.run([{ key: "skippedLines", values }]);
    if (this.#session.store.getState().worker === "failed") client.workerFailed();
  }

  #follow(state: SessionState, before: SessionState): void {
    const failed = state.worker === "failed" && before.worker !== "failed";
    if (failed || state.restarts !== before.restarts) {
      for (const client of this.#clients.all()) client.workerLost();
    }
    if (failed) for (const client of this.#clients.current.values()) client.workerFailed();
    if (state.setup !== before.setup) this.#enterRun(state);
    this.#showHomes();
    if (state.setup !== before.setup || state.worker !== before.worker) this.#advance();
  }

  #enterRun({ setup, info }: SessionState): void {
    if (setup) this.#clients.enter(setup, info);
    this.#arrange();
  }

  /** Gives every side a seat and every seat a client, and disconnects those that lost their seat. */
  #arrange(): void {
    const { activeId } = this.store.getState();
    const sides = this.#session.store.getState().setup?.variants.length ?? 1;
    for (let side = 0; side < sides; side++) {
      if (!this.#seats.some((seat) => seat.side === side)) this.#addSeat(side);
    }
    const clients = this.#clients.current;
    const seats = this.#seats.filter(({ side }) => side < sides).sort((a, b) => a.side - b.side);
    for (const [id, client] of clients) {
      if (seats.some((seat) => seat.id === id)) continue;
      if (client.address.side < sides) client.close();
      clients.delete(id);
    }
    const tabs = seats.map((seat) => {
      const client =
        clients.get(seat.id) ?? new Client({ console: seat.id, side: seat.side }, this.#link);
      clients.set(seat.id, client);
      return { ...seat, client };
    });
    const active =
      tabs.find(({ id }) => id === activeId) ?? tabs.findLast(({ id }) => id < activeId);
    this.store.setState({ tabs, activeId: (active ?? tabs[0]).id });
    const consoleNumbers = Object.fromEntries(tabs.map(({ id, number }) => [id, number]));
    this.#session.store.setState({ consoleNumbers });
    this.#showHomes();
  }

  #showHomes(): void {
    const { frame } = this.#session.store.getState();
    for (const { address, store } of this.#clients.current.values()) {
      const world = frame?.worlds.at(address.side);
      const home = world?.nodes.find(({ name }) => name === world.home);
      if (home?.address !== store.getState().home?.address) store.setState({ home });
    }
  }

  #advance(): void {
    for (const client of this.#clients.current.values()) client.advance();
  }

  #save(): void {
    const { activeId, split, native } = this.store.getState();
    const tabs = this.#seats.map(({ number, side, editor: { unfinished } }) => {
      return { number, side: side as 0 | 1, draft: maySave(unfinished) ? unfinished : "" };
    });
    save("dock", {
      tabs,
      active: this.#seats.findIndex(({ id }) => id === activeId),
      split,
      native,
    });
  }
}

function maySave(draft: string): boolean {
  if (draft.length > LONGEST_SAVED_DRAFT) return false;
  return ![...draft.split("\n"), ...splitBlock(draft).commands].some(holdsSecret);
}

const docks = new WeakMap<Session, Dock>();

/** Lives as long as its session, so that moving the console about the page loses nothing. */
export function dockOf(session: Session): Dock {
  const dock = docks.get(session) ?? new Dock(session);
  docks.set(session, dock);
  return dock;
}
