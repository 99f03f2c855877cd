import { createStore } from "zustand";
import { type Bytes, upperCase } from "../../../common/bytes";
import { type Nanos, SECOND } from "../../../common/time";
import type { Action, ConsoleAddress, ConsoleEvent, ConsoleState } from "../../../lab/protocol";
import { parseCommandLine } from "../input/command-line";
import { notesOnTyping } from "../input/lookalikes";
import { adviceOn } from "../reference/advice";
import type { CommandIndex } from "../reference/command-index";
import { helpOn } from "../reference/help";
import { notesOnEvent } from "./event-notes";
import { type Note, type Output, Transcript } from "./transcript";

/** What a client needs of the lab that it talks to. */
export interface LabLink {
  act(action: Action): void;
  /** Undefined until the lab can take commands. */
  index(): CommandIndex | undefined;
  now(): Nanos;
}

export interface ClientState {
  readonly connection: ConsoleState;
  /** A request is on its way, so there is no prompt. */
  readonly busy: boolean;
  /** Lines that wait their turn. */
  readonly queued: number;
  /** Lines of the last reply that `more` can still bring. */
  readonly remainingLines: number;
  readonly block?: { readonly since: Nanos; readonly timeoutMs?: number };
  /** Counts changes to the transcript. */
  readonly revision: number;
}

type Request =
  | { readonly type: "command"; readonly argv: readonly Bytes[] }
  | { readonly type: "interrupt" | "more" | "disconnect" };

interface Job {
  readonly request: Request;
  /** Notes on how it was typed, which follow its reply. */
  notes: readonly Note[];
  repeat: number;
}

const FRESH: ConsoleState = { mode: "ready", db: 0, inTransaction: false };
const LONGEST_ECHO = 8000;
/** redis-cli says how long a reply took from here on. */
const NOTABLE_WAIT = SECOND / 2;

export function promptFor({ mode, db, inTransaction }: ConsoleState): string {
  if (mode === "disconnected") return "not connected> ";
  const marks = [
    db > 0 && `[${db}]`,
    inTransaction && "(TX)",
    mode === "subscribed" && "(subscribed mode)",
  ];
  return `127.0.0.1:6379${marks.filter(Boolean).join("")}> `;
}

/** Whether Ctrl-C has anything to stop. */
export function isOccupied({ busy, queued, connection: { mode } }: ClientState): boolean {
  return busy || queued > 0 || mode === "subscribed" || mode === "monitoring";
}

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
    const { connection } = this.store.getState();
    const connected = isOccupied({ ...this.store.getState(), queued: 0 });
    this.#show({
      kind: "input",
      prompt: connected ? "" : promptFor(connection),
      text: `${typed.slice(0, LONGEST_ECHO)}^C`,
    });
    this.store.setState({ remainingLines: 0 });
    this.#dropQueue();
    if (connected) this.#start({ type: "interrupt" }, [{ key: "interrupted" }]);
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
      this.#start({ type: "disconnect" });
  }

  receive(event: ConsoleEvent): void {
    const job = this.#job;
    const { mode } = event.state;
    const listens = event.kind === "reply" && mode !== this.store.getState().connection.mode;
    if (listens && (mode === "subscribed" || mode === "monitoring")) this.note({ key: mode });
    if (event.kind === "reply" || event.kind === "push") {
      this.#show({ kind: "reply", lines: event.lines });
    }
    if (event.kind === "reply") this.store.setState({ remainingLines: event.remainingLines });
    if (event.kind === "blocked") {
      this.store.setState({ block: { since: this.#lab.now(), timeoutMs: event.timeoutMs } });
    }
    for (const note of notesOnEvent(event)) this.note(note);
    this.store.setState({ connection: event.state });
    if (job && answers(event, job.request)) this.#finish(job, event);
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
      this.#start({ type: "interrupt" });
    }
    while (index && !this.#busy && this.#queue.length > 0) {
      const next = this.#queue.pop()!;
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
    const prompt = promptFor(this.store.getState().connection);
    this.#show({ kind: "input", prompt, text: line.slice(0, LONGEST_ECHO) });
    if (line.length > LONGEST_ECHO) {
      this.note({ key: "longInput", values: { count: line.length - LONGEST_ECHO } });
    }
    const parsed = parseCommandLine(line);
    if ("problem" in parsed) return this.#refuse(parsed.problem, line);
    const { argv, repeat } = parsed;
    if (argv.length === 0) return;

    const name = upperCase(argv[0]);
    if (name === "HELP" || name === "?") return this.#show(helpOn(argv.slice(1), index));
    if (name === "CLEAR" && argv.length === 1) return this.clear();
    if (name === "QUIT" || name === "EXIT")
      return this.#start({ type: "disconnect" }, [{ key: "quit" }]);
    const { remainingLines, connection } = this.store.getState();
    if (name === "MORE" && argv.length === 1) {
      return remainingLines > 0 ? this.#start({ type: "more" }) : this.note({ key: "nothingMore" });
    }
    if (connection.mode === "monitoring") return this.note({ key: "onlyStreams" });
    this.#start({ type: "command", argv }, notesOnTyping(line, name), repeat);
  }

  #refuse(problem: "unclosed-quote" | "text-after-quote" | "bad-repeat", line: string): void {
    const bytes =
      problem === "bad-repeat"
        ? "Invalid redis-cli repeat command option value."
        : "Invalid argument(s)";
    this.#show({ kind: "reply", lines: [[{ role: "error", bytes }]] });
    if (problem === "bad-repeat") return;
    this.note({ key: problem === "unclosed-quote" ? "unclosedQuote" : "textAfterQuote" });
    for (const note of notesOnTyping(line, "")) this.note(note);
  }

  #start(request: Request, notes: readonly Note[] = [], repeat = 1): void {
    this.#job = { request, notes, repeat };
    this.store.setState({ remainingLines: 0, block: undefined });
    this.#lab.act({ ...request, ...this.address });
  }

  #finish({ request, notes, repeat }: Job, event: ConsoleEvent): void {
    this.#job = undefined;
    if (event.kind === "refused" || event.kind === "closed") return this.#dropQueue();
    this.#showWait();
    if (repeat > 1 && event.state.mode === "ready") return this.#start(request, notes, repeat - 1);
    const index = this.#lab.index();
    const first = event.kind === "reply" ? event.lines.at(0) : undefined;
    const advice =
      request.type === "command" && first && index && adviceOn(request.argv, first, index);
    for (const note of advice ? [...notes, advice] : notes) this.note(note);
  }

  #showWait(): void {
    const { block } = this.store.getState();
    const waited = block ? this.#lab.now() - block.since : 0;
    if (waited < NOTABLE_WAIT) return;
    const bytes = `(${(waited / SECOND).toFixed(2)}s)`;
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
  return kind === "state" || kind === "closed" || kind === "refused";
}
