import type { Nanos } from "../../common/time";
import type { Server } from "../../engine/server/server";
import type { StepEvent } from "../../engine/trace";
import type { Curve } from "../../actors/latency-recorder";
import type { Knobs } from "../../scenarios/scenario";
import type { SimulatedNetwork } from "../../sim/network/network";
import type { Observer, ObserverClass } from "../observers/observer";
import type { ViewCache } from "./cache";

/** The steps of one turn of the event loop, from its poll on, in the order they were taken. */
export type Iteration = readonly StepEvent[];

/** What a view may read. It must change nothing: no lookup with side effects, no random draw. */
export interface ViewSource {
  /** The server of the node in focus. The iterations, the log and the observers are its too. */
  readonly server: Server;
  /** Every node, and the simulation as `network.sim`. A lone server is on no network. */
  readonly network: SimulatedNetwork;
  readonly side: number;
  /** The playhead. A step takes effect at its start, so the latest steps may end after this. */
  readonly now: Nanos;
  /** The wall clock at the playhead, in Unix milliseconds. */
  readonly wallMs: number;
  /** Virtual nanoseconds per real second, or 0 while paused. Single steps blur when this is high. */
  readonly pace: number;
  /** The latest iterations, oldest first. The last is the current one, and may be unfinished. */
  readonly iterations: readonly Iteration[];
  /** The latest iteration that ran a command typed in a console, however long ago. */
  readonly typedIteration: Iteration | undefined;
  /** The console that each client id belongs to. Other clients are the scenario's. */
  readonly consoleOfClient: ReadonlyMap<number, number>;
  /** As they stand at the playhead. */
  readonly knobs: Knobs;
  readonly duration: Nanos;
  readonly exhibits: readonly object[];
  /** The end of the server's log, across restarts. */
  readonly log: readonly string[];
  readonly observers: readonly Observer[];
  readonly viewCache: ViewCache;
  /** What the scenario's clients have measured, and the same from the run before a restart. */
  readonly curve: Curve;
  readonly ghost: Curve | undefined;
}

/** The scenario's exhibit of a class, if it has one. */
export function findExhibit<Exhibit extends object>(
  { exhibits }: ViewSource,
  kind: abstract new (...parameters: never[]) => Exhibit,
): Exhibit | undefined {
  return exhibits.find((exhibit): exhibit is Exhibit => exhibit instanceof kind);
}

/** The observer of a class that has been listening to the node in focus. */
export function observerOf<Kind extends Observer>(
  { observers }: ViewSource,
  kind: ObserverClass<Kind>,
): Kind {
  return observers.find((observer) => observer instanceof kind) as Kind;
}
