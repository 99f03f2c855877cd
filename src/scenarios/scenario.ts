import type { LatencyRecorder } from "../actors/latency-recorder";
import type { Ledger } from "../actors/ledger";
import type { Stepper } from "../actors/race/stepper";
import type { Nanos } from "../common/time";
import type { Files } from "../engine/persistence/file-system";
import type { StepEvent } from "../engine/trace";
import type { RedisProcess } from "../sim/process";
import type { Simulation } from "../sim/simulation";
import type { Roster } from "./sandboxes/roster";

export type Knobs<Name extends string = string> = Readonly<Record<Name, number>>;

export interface Knob {
  readonly min: number;
  readonly max: number;
  readonly default: number;
  /** The values worth offering, in order. Any integer from `min` to `max` is accepted. */
  readonly stops: readonly number[];
  readonly unit?: "bytes" | "microseconds" | "milliseconds" | "seconds" | "percent" | "perSecond";
  /** The names of the values from 0 up, for a knob that chooses instead of counting. */
  readonly choices?: readonly string[];
  /** For a switch: the variants that have it on, whatever the knob says. */
  readonly onIn?: readonly string[];
  /** And the variants that have it off. */
  readonly offIn?: readonly string[];
  /** The variants that it makes any difference to, if not all. */
  readonly onlyIn?: readonly string[];
  /** A live knob acts on the running world; the others restart the run. */
  readonly live: boolean;
}

export interface Stage<KnobName extends string> {
  readonly sim: Simulation;
  readonly variant: string;
  /** Live knobs change in place, so read them when they are needed. */
  readonly knobs: Knobs<KnobName>;
  readonly duration: Nanos;
  readonly recorder: LatencyRecorder;
  /** Tries the moments' tests now, for what may happen while the server takes no step. */
  readonly reviewMoments: () => void;
  /** What the disk holds at the start. Only the sandbox has any. */
  readonly files?: Files;
}

export type MomentTest = (event: StepEvent, node: RedisProcess) => boolean;

/** What a scenario has set going. */
export interface Cast {
  /** The server that consoles and panels attach to, until the learner chooses another node. */
  readonly redis: RedisProcess;
  /** Counts the answered writes that crashes have lost. */
  readonly ledger?: Ledger;
  /**
   * A moment is found in the run, never staged: it is when its test first passes. Tests are tried
   * after each step of any node, and again with that step after each event on a disk and each fault.
   */
  readonly moments?: Readonly<Record<string, MomentTest>>;
  readonly roster?: Roster;
  /** A race that the learner moves by hand. */
  readonly stepper?: Stepper;
  /** The actors that panels draw. A view finds its own by class. */
  readonly exhibits?: readonly object[];
  /** Hears what a panel's button asks of the actors. Cues are logged, so a replay repeats them. */
  onCue?(cue: string): void;
  /** Those that `onCue` knows, so that a lesson's checker can report any other. */
  readonly cues?: readonly string[];
  /** Beyond what the recorder measures. */
  metrics?(): Record<string, number>;
}

export interface Scenario<KnobName extends string = string> {
  readonly variants: readonly string[];
  readonly defaultVariant: string;
  readonly knobs: Readonly<Record<KnobName, Knob>>;
  /** Small enough to read on a slide. */
  readonly readableKnobs: Partial<Knobs<KnobName>>;
  /** The most telling first. */
  readonly panels: readonly string[];
  /** The code to show: functions of `*.listing.ts` files, by name, for a variant or by `default`. */
  readonly listings?: Readonly<Record<string, readonly string[]>>;
  /** The metrics that tell the story, for the table at the end. All of them, if left out. */
  readonly results?: readonly string[];
  /** Its actors run scripts, so Lua is loaded before it starts. */
  readonly usesLua?: boolean;
  /** Virtual nanoseconds per real second, to begin with. */
  readonly speed: number;
  /** Infinity for a world that follows the real clock and has no end. */
  duration(knobs: Knobs<KnobName>): Nanos;
  start(stage: Stage<KnobName>): Cast;
}
