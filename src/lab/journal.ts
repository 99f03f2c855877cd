import type { Order } from "../actors/race/race";
import type { Bytes } from "../common/bytes";
import type { Nanos } from "../common/time";
import type { Files } from "../engine/persistence/file-system";
import type { NodeRole } from "../scenarios/sandboxes/roster";
import type { Fault } from "../sim/network/faults";
import type { Setup } from "./protocol";

/** Everything from outside that can change a world. */
export type Input =
  | ({ readonly type: "command"; readonly console: number } & Command)
  | { readonly type: "connect"; readonly console: number; readonly node: string }
  | { readonly type: "interrupt" | "disconnect"; readonly console: number }
  | { readonly type: "knob"; readonly name: string; readonly value: number }
  | { readonly type: "cue"; readonly cue: string }
  | { readonly type: "fault"; readonly fault: Fault }
  | { readonly type: "order"; readonly order: Order }
  | { readonly type: "jumpWallClock"; readonly ms: number }
  | RosterChange
  | { readonly type: ServerEvent; readonly node: string };

export interface Command {
  readonly argv: readonly Bytes[];
  /** Shows MOVED and ASK as errors, as redis-cli does without `-c`. */
  readonly direct?: true;
}

export type RosterChange =
  | { readonly type: "addNode"; readonly role: NodeRole }
  | { readonly type: "removeNode"; readonly node: string };

/** What can be done to a server from outside its process. */
export type ServerEvent = "startServer" | "restartWithDefaults" | "killServer" | "cutPower";

/** An exact place in one world's run: many events can share a time, so they are counted too. */
export interface Position {
  readonly time: Nanos;
  readonly events: number;
}

export interface LoggedInput extends Position {
  readonly side: number;
  readonly input: Input;
}

/** All that is needed to compute a run again. */
export interface Journal {
  /** As at the start of the run: live knobs turned since then are inputs. */
  readonly setup: Required<Setup>;
  /** The wall clock at time zero, in Unix milliseconds. */
  readonly epochMs: number;
  /** What the disk held at time zero. */
  readonly files?: Files;
  readonly inputs: readonly LoggedInput[];
}

/**
 * Of the inputs sent before, the first `kept` still stand, and `inputs` follow them. `files` is left
 * out when it has not changed.
 */
export interface JournalChange extends Journal {
  readonly kept: number;
}
