import { createStore } from "zustand";
import { type Nanos, SECOND } from "../../../common/time";
import type { Action, ConsoleAddress, ConsoleEvent, ConsoleState } from "../../../lab/protocol";
import { adviceOn } from "../reference/advice";
import type { CommandIndex } from "../reference/command-index";
import { notesOnEvent } from "./event-notes";
import { interpret, type Job, type Request } from "./interpret";
import { type ClientState, isOccupied, promptFor } from "./state";
import { type Note, type Output, Transcript } from "./transcript";

/** What a client needs of the lab that it talks to. */
export interface LabLink {
  act(action: Action): void;
  /** Undefined until the lab can take commands. */
  index(): CommandIndex | undefined;
  now(): Nanos;
  followsRedirects(): boolean;
}

const FRESH: ConsoleState = { mode: "ready", db: 0, inTransaction: false };
/** What follows a request that failed was meant for a state that never came about. */
const FAILURES: readonly ConsoleEvent["kind"][] = ["refused", "closed", "noLua", "noSuchNode"];
const LONGEST_ECHO = 8000;
/** redis-cli says how long a reply took from here on. */
const NOTABLE_WAIT = SECOND / 2;

/** One redis-cli: takes lines, sends them one at a time, and writes down what comes back. */
export class Client {
  readonly transcript = new Transcript();
  readonly store = createStore<ClientState>(() => ({
    connection: FRESH,
    busy: false,
    queued: 0,
    remainingLines: 0,
    revision: 0,
  }));

  readonly address: ConsoleAddress;
  readonly #lab: LabLink;
  /** The next line is last, so that taking it costs nothing however much was pasted. */
  #queue: (string | Note)[] = [];
  #job: Job | undefined;
  #mustReconnect = false;

  constructor(address: ConsoleAddress, lab: LabLink) {
    this.address = address;
    this.#lab = lab;
  }

  /** A note among the lines is shown when their turn reaches it. */
  run(lines: readonly (string | Note)[]): void {
    this.#queue = [...lines.toReversed(), ...this.#queue];
    this.advance();
  }

  /** Ctrl-C: gives up what was being typed, what is queued and what is awaited. */
  interrupt(typed: string): void {
    const state = this.store.getState();
    const connected = isOccupied({ ...state, queued: 0 });
    this.#show({
      kind: "input",
      prompt: connected ? "" : promptFor(state),
      text: `${typed.slice(0, LONGEST_ECHO)}^C`,
    });
    this.store.setState({ remainingLines: 0 });
    this.#dropQueue();
    if (connected) this.#start({ request: { type: "interrupt" }, notes: [{ key: "interrupted" }] });
    this.advance();
  }

  clear(): void {
    this.transcript.clear();
    this.#touch();
  }

  note(note: Note): void {
    this.#show({ kind: "note", note });
  }

  close(): void {
    this.#queue = [];
    if (this.store.getState().connection !== FRESH || this.#job)
      this.#start({ request: { type: "disconnect" } });
  }

  receive(event: ConsoleEvent): void {
    const job = this.#job;
    const { mode } = event.state;
    // Ctrl-C has overtaken the news that the command blocked.
    if (event.kind === "blocked" && job?.request.type === "interrupt") return;
    const listens = event.kind === "reply" && mode !== this.store.getState().connection.mode;
    if (listens && (mode === "subscribed" || mode === "monitoring")) this.note({ key: mode });
    if (event.kind === "reply" || event.kind === "push") {
      this.#show({ kind: "reply", lines: event.lines });
    }
    if (event.kind === "redirected") {
      this.#aside(`-> Redirected to slot [${event.slot}] located at ${event.address}`);
    }
    if (event.kind === "reply") this.store.setState({ remainingLines: event.remainingLines });
    if (event.kind === "blocked") {
      this.store.setState({ block: { since: this.#lab.now(), timeoutMs: event.timeoutMs } });
    }
    for (const note of notesOnEvent(event)) this.note(note);
    this.store.setState({ connection: event.state });
    if (job && answers(event, job.request)) {
      this.#finish(job, event);
    } else if (job && event.kind === "blocked") {
      // A slip in a key's name would otherwise be pointed out only when the wait is over.
      for (const note of job.notes ?? []) this.note(note);
      this.#job = { ...job, notes: [] };
    }
    this.advance();
  }

  /** The run was replaced by another, to which this client has never connected. */
  startOver(): void {
    if (this.store.getState().connection === FRESH) return;
    this.note({ key: "newRun" });
    this.#abandon();
    this.store.setState({ connection: FRESH });
    this.advance();
  }

  /** Whether the command ran is unknown, so it is never sent again, nor is what depended on it. */
  workerLost(): void {
    if (this.#job) {
      this.note({ key: "lost" });
      // The rebuilt run may still hold the connection, blocked.
      this.#mustReconnect = true;
      this.#abandon();
    } else if (this.store.getState().connection !== FRESH) {
      this.note({ key: "restarted" });
    }
    this.advance();
  }

  workerFailed(): void {
    if (this.#queue.length > 0) this.note({ key: "failed" });
    this.#abandon();
    this.advance();
  }

  /** Takes the next lines, as far as the lab and the connection allow. */
  advance(): void {
    const index = this.#lab.index();
    if (index && this.#mustReconnect) {
      this.#mustReconnect = false;
      this.#start({ request: { type: "interrupt" } });
    }
    while (index && !this.#busy) {
      const next = this.#queue.pop();
      if (next === undefined) break;
      if (typeof next === "string") this.#take(next, index);
      else this.note(next);
    }
    const busy = this.#busy;
    this.store.setState({ busy, queued: this.#queue.length, ...(!busy && { block: undefined }) });
  }

  /** Travel in time can land on a connection that is blocked although nothing was just sent. */
  get #busy(): boolean {
    return this.#job !== undefined || this.store.getState().connection.mode === "blocked";
  }

  #take(line: string, index: CommandIndex): void {
    const state = this.store.getState();
    const { remainingLines, connection } = state;
    this.#show({ kind: "input", prompt: promptFor(state), text: line.slice(0, LONGEST_ECHO) });
    if (line.length > LONGEST_ECHO) {
      this.note({ key: "longInput", values: { count: line.length - LONGEST_ECHO } });
    }
    const hasMore = remainingLines > 0;
    const meaning = interpret(line, {
      index,
      hasMore,
      monitoring: connection.mode === "monitoring",
    });
    if (meaning === "clear") this.clear();
    else if ("request" in meaning) this.#start(meaning);
    else for (const output of meaning) this.#show(output);
  }

  #start(job: Job): void {
    this.#job = job;
    this.store.setState({ remainingLines: 0, block: undefined });
    const direct = job.request.type === "command" && !this.#lab.followsRedirects();
    this.#lab.act({ ...job.request, ...this.address, ...(direct && { direct }) });
  }

  #finish({ request, notes = [], repeat = 1 }: Job, event: ConsoleEvent): void {
    this.#job = undefined;
    this.#showWait();
    if (FAILURES.includes(event.kind)) {
      this.#dropQueue();
    } else if (repeat > 1 && event.state.mode === "ready") {
      this.#start({ request, notes, repeat: repeat - 1 });
    } else {
      const index = this.#lab.index();
      const first = event.kind === "reply" ? event.lines.at(0) : undefined;
      const advice =
        request.type === "command" && first && index && adviceOn(request.argv, first, index);
      for (const note of notes) this.note(note);
      // An odd character explains an unknown command better than a guess at its spelling.
      if (advice && (advice.key !== "suggestion" || notes.length === 0)) this.note(advice);
    }
  }

  #showWait(): void {
    const { block } = this.store.getState();
    const waited = block ? this.#lab.now() - block.since : 0;
    if (waited >= NOTABLE_WAIT) this.#aside(`(${(waited / SECOND).toFixed(2)}s)`);
  }

  /** A remark of redis-cli's own. */
  #aside(bytes: string): void {
    this.#show({ kind: "reply", lines: [[{ role: "nil", bytes }]] });
  }

  #abandon(): void {
    this.#job = undefined;
    this.store.setState({ remainingLines: 0 });
    this.#dropQueue();
  }

  #dropQueue(): void {
    const count = this.#queue.filter((line) => typeof line === "string" && line !== "").length;
    if (count > 0) this.note({ key: "dropped", values: { count } });
    this.#queue = [];
  }

  #show(output: Output): void {
    this.transcript.add(output);
    this.#touch();
  }

  #touch(): void {
    this.store.setState(({ revision }) => ({ revision: revision + 1 }));
  }
}

/** Messages, and the reply to a command that was given up, may have been on their way already. */
function answers({ kind, state }: ConsoleEvent, request: Request): boolean {
  if (state.mode === "waiting" || state.mode === "blocked") return false;
  if (kind === "reply") return request.type === "command" || request.type === "more";
  return kind === "state" || FAILURES.includes(kind);
}
