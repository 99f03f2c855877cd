// What a page and a lab say to each other. Everything here is plain data that can cross to a worker.
import type { Order } from "../actors/race/race";
import type { Bytes } from "../common/bytes";
import type { ReplyLine } from "../common/resp/layout";
import type { Nanos } from "../common/time";
import type { Files } from "../engine/persistence/file-system";
import type { Summary } from "../scenarios/production";
import type { NodeRole, Objection } from "../scenarios/sandboxes/roster";
import type { Knob, Knobs, Scenario } from "../scenarios/scenario";
import type { Fault } from "../sim/network/faults";
import type { ImportApi } from "./import/protocol";
import type { Command, Journal, JournalChange, RosterChange, ServerEvent } from "./journal";
import type { SearchReport } from "./race-search";
import type { Recorded, Replayed } from "./recording";
import type { DataRequest, StorageStatus } from "./sandbox/protocol";
import type { Answer, Move, Opening } from "./staging";
import type { ViewRequests, Views } from "./views/registry";

export type { Knobs };

/** Which lab to open. Each sandbox is a scenario. What is left out takes its default. */
export interface Setup {
  readonly scenario: string;
  /** One variant, or two to run side by side. A world's place in this list is its `side`. */
  readonly variants?: readonly string[];
  readonly seed?: number;
  readonly knobs?: Knobs;
}

export interface KnobInfo extends Knob {
  readonly name: string;
}

export interface ScenarioInfo {
  readonly id: string;
  readonly variants: readonly string[];
  readonly defaultVariant: string;
  readonly knobs: readonly KnobInfo[];
  /** Knob values small enough to read on a slide. The page opens on these, one click from the defaults. */
  readonly readableKnobs: Knobs;
  /** Panel names, the most telling first. */
  readonly panels: readonly string[];
  readonly listings?: Scenario["listings"];
  readonly results?: Scenario["results"];
}

export interface CommandDoc {
  /** Upper case; a subcommand follows its container, as in "CONFIG GET". */
  readonly name: string;
  readonly group: string;
  readonly since: string;
  readonly summary: string;
  /** The arguments as redis-cli hints them: `key value [NX|XX] [EX seconds|KEEPTTL]`. */
  readonly syntax: string;
}

export interface Reference {
  readonly commands: readonly CommandDoc[];
  /** `inert` settings are stored and reported, but the lab does not act on them. */
  readonly settings: readonly { readonly name: string; readonly inert: boolean }[];
}

/** A console is named by the page and connects to one side's `home` on its first command. */
export interface ConsoleAddress {
  readonly console: number;
  readonly side: number;
}

export type Action =
  | { readonly type: "play" | "pause" | "stepForward" | "stepBack" | "nextMoment" }
  /** Virtual nanoseconds per real second. Infinity runs flat out. */
  | { readonly type: "speed"; readonly speed: number }
  /** While dragging: shows the nearest recorded frame and replays nothing. */
  | { readonly type: "scrub"; readonly time: Nanos }
  /** Goes to exactly this time, replaying if it must. */
  | { readonly type: "seek"; readonly time: Nanos }
  /** The page will let this sandbox rest, so it is to live through the gaps between ticks. */
  | { readonly type: "keepTime" }
  /** Abandons the work that `Transport.busy` reports. */
  | { readonly type: "cancel" }
  /** `keep` makes the sandbox's scratch branch the present; `returnToNow` drops it or leaves the past. */
  | { readonly type: "keep" | "returnToNow" }
  /** After the summary: `replay` plays again from the start and `continue` runs on past the end. */
  | { readonly type: "replay" | "continue" }
  /** Plays from the start with nothing typed or broken, and the knobs as they are now throughout. */
  | { readonly type: "startOver" }
  /** The side whose steps the step buttons follow. */
  | { readonly type: "focus"; readonly side: number }
  /** The node that the one-server panels and the step buttons follow, on every side that has it. */
  | { readonly type: "focusNode"; readonly node: string | undefined }
  /** When on, a command is sent but the world pauses, and the learner steps it to its reply. */
  | { readonly type: "stepThrough"; readonly on: boolean }
  /** For the node in focus. */
  | { readonly type: ServerEvent; readonly side: number }
  | RosterChange
  /** Strikes one side, or every side at the same instant. One that cannot be done is ignored. */
  | { readonly type: "fault"; readonly fault: Fault; readonly side?: number }
  /** Tells the scenario's actors something, on every side at the same instant. */
  | { readonly type: "cue"; readonly cue: string }
  /** Takes a side's race to this order. `ifNew` leaves alone a race that was last given the same. */
  | { readonly type: "order"; readonly side: number; readonly order: Order; readonly ifNew?: true }
  | { readonly type: "findBadOrder" }
  /** A lesson's moves, one after another. */
  | { readonly type: "perform"; readonly moves: readonly Move[] }
  /** The views that frames should carry from now on, for every side. */
  | { readonly type: "watch"; readonly views: ViewRequests }
  /** One at a time per console: wait for an event whose `state.mode` is not `waiting` or `blocked`. */
  | ({ readonly type: "command" } & Command & ConsoleAddress)
  /** `target` is a node's name or IP address, with or without `:port`. */
  | ({ readonly type: "connect"; readonly target: string } & ConsoleAddress)
  /** `interrupt` is Ctrl-C: a new connection on the same database. `more` asks for the next window. */
  | ({ readonly type: "interrupt" | "more" | "disconnect" } & ConsoleAddress);

export interface ConsoleState {
  /** In `subscribed` mode commands may still be sent; `monitoring` only streams. */
  readonly mode: "ready" | "waiting" | "blocked" | "subscribed" | "monitoring" | "disconnected";
  readonly db: number;
  readonly inTransaction: boolean;
  /** The server's id for this connection, which the panels show as `c7`. */
  readonly clientId?: number;
  /** Absent for a lone server, and until the console has chosen one or sent a command. */
  readonly node?: Pick<NodeInfo, "name" | "address">;
  /** It waits for a node whose process is paused. */
  readonly stalled?: true;
  /** Its script has run for a while, and this is what can be done about it. */
  readonly script?: "wait" | "SCRIPT KILL" | "FUNCTION KILL" | "SHUTDOWN NOSAVE";
}

/** The command has been sent again, to another node of the cluster. */
export interface Redirect {
  readonly kind: "redirected";
  readonly slot: number;
  readonly address: string;
  /** For ASK. */
  readonly asking: boolean;
}

export type ConsoleNews =
  | {
      /** `reply` answers a command or `more`; `push` is a message or a MONITOR line. */
      readonly kind: "reply" | "push";
      readonly lines: readonly ReplyLine[];
      /** Lines of this reply that `more` can still bring. */
      readonly remainingLines: number;
      /** Bytes cut from over-long values in `lines`. */
      readonly omittedBytes: number;
      /** For a message of client tracking: how many keys it names. */
      readonly invalidated?: number | "all";
    }
  /** Pushes dropped because they came faster than anyone could read. */
  | { readonly kind: "skipped"; readonly count: number }
  | {
      readonly kind: "blocked";
      readonly keys: readonly Bytes[];
      readonly timeoutMs?: number;
      readonly forReplicas?: true;
    }
  /** See the state's `script`. A command that needed Lua and could not have it was not sent. */
  | { readonly kind: "longScript" | "noLua" | "stalled" }
  | Redirect
  | { readonly kind: "noSuchNode"; readonly nodes: readonly string[] }
  /** `queued` waits to be stepped through; `closed` and `refused` are the server's doing. */
  | { readonly kind: "queued" | "closed" | "refused" }
  /** The learner acted in the past, so what the transcript shows after `time` no longer happened. */
  | { readonly kind: "forked"; readonly time: Nanos }
  /** The sandbox's scratch branch has been dropped. */
  | { readonly kind: "returned" }
  /** The run was replaced while the console was idle. A command on its way will reach the new one. */
  | { readonly kind: "replaced" }
  /** Only the state changed, as after Ctrl-C or time travel. */
  | { readonly kind: "state" };

export type ConsoleEvent = ConsoleAddress & ConsoleNews & { readonly state: ConsoleState };

export type Mark = { readonly time: Nanos } & (
  | { readonly kind: "moment"; readonly id: string; readonly side: number }
  | { readonly kind: "command"; readonly name: Bytes }
  | { readonly kind: "fault"; readonly fault: Fault }
  | { readonly kind: "knob"; readonly name: string; readonly value: number }
);

export interface Transport {
  readonly playing: boolean;
  readonly speed: number;
  /** Differs from `speed` when the machine cannot keep up or idle time is being skipped. */
  readonly actualSpeed: number;
  /** Set while the machine is the reason. */
  readonly lagging: boolean;
  readonly now: Nanos;
  /** The latest time that this branch has reached. */
  readonly reached: Nanos;
  /** Where the run ends on its summary. The sandbox and a continued run have no end. */
  readonly end?: Nanos;
  readonly marks: readonly Mark[];
  /** `scratch` is a fork of the sandbox that has not been kept. */
  readonly branch: "now" | "past" | "scratch";
  readonly stepThrough: boolean;
  readonly focus: number;
  /** As it was asked for. Each world says which of its nodes that means. */
  readonly focusNode?: string;
  /** A replay or a jump that takes more than a frame. `progress` is 0 to 1 where it is known. */
  readonly busy?: { readonly progress?: number };
}

export interface NodeInfo {
  readonly name: string;
  readonly address: string;
  readonly role: NodeRole;
  readonly clustered: boolean;
  readonly state: "up" | "paused" | "down";
  readonly keys: number;
  readonly mustStay?: Objection;
}

export interface WorldFrame {
  readonly variant: string;
  /** Empty for a lone server. */
  readonly nodes: readonly NodeInfo[];
  /** What can be added, where nodes can. */
  readonly vacancies?: readonly NodeRole[];
  /** The node that consoles start on. */
  readonly home: string;
  /** The node in focus, which `iteration`, `running` and `log` describe. */
  readonly node: string;
  readonly iteration: number;
  readonly running: boolean;
  /** The end of the log of a server that has stopped. */
  readonly log: readonly string[];
  readonly views: Partial<Views>;
  /** Present at the end of a run. */
  readonly summary?: Summary;
}

export interface Frame {
  readonly transport: Transport;
  readonly worlds: readonly WorldFrame[];
  readonly search?: SearchReport;
  /** Once a run from a link has been computed again. */
  readonly replayed?: Replayed;
}

export interface Update {
  /** Absent when nothing on screen would change. */
  readonly frame?: Frame;
  readonly console: readonly ConsoleEvent[];
  /** The page keeps a copy of the input log, from which a restarted worker rebuilds the run. */
  readonly journal?: JournalChange;
  /** Of the sandbox, when it has changed. */
  readonly storage?: StorageStatus;
}

export interface Opened {
  readonly info: ScenarioInfo;
  /** With every default filled in. */
  readonly setup: Required<Setup>;
  readonly update: Update;
}

/** The worker's API. The page calls `tick` once per animation frame, so a hidden tab costs nothing. */
export interface LabApi extends ImportApi {
  scenarios(): Promise<ScenarioInfo[]>;
  reference(): Promise<Reference>;
  /**
   * Resumes the scenario if only live knobs differ, else restarts it with the old curve as a ghost.
   * Rejects, naming the cause, when the setup is not valid.
   */
  open(setup: Setup, opening?: Opening): Promise<Opened>;
  /** What has been done to the open run. */
  answer(): Promise<Answer>;
  /** The open run, as far as the picture on show. Undefined if it has over `mostBytes` of data. */
  record(mostBytes: number): Promise<Recorded | undefined>;
  restore(journal: Journal, time: Nanos): Promise<Opened>;
  act(action: Action): Promise<Update>;
  tick(): Promise<Update>;
  /** For the sandbox, while it is open. Rejects, and changes nothing, if it cannot be done. */
  manageData(request: DataRequest): Promise<Update>;
  /** A fresh dump.rdb and the AOF folder, by path. */
  sandboxFiles(): Promise<Files>;
  /** In Unix milliseconds. A fast-forward puts it ahead of real time. */
  sandboxClock(): Promise<number>;
  /** Before the sandbox is opened, for when loading what is stored keeps ending the worker. */
  setStoredAside(sandbox: string): Promise<void>;
  /** What was stored but could not be read. */
  setAsideFiles(): Promise<Files>;
}
