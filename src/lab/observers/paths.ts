import type { Bytes } from "../../common/bytes";
import { FOLLOWED_CLIENT } from "../../common/followed-client";
import type { Nanos } from "../../common/time";
import type { Encoding } from "../../engine/keyspace/value";
import type { Conversion, Follower, PathEvent } from "../../engine/structures/probe";
import type { StepEvent } from "../../engine/trace";
import type { Observed, Observer } from "./observer";

const PATHS_KEPT = 32;
const WORDS_KEPT = 16;
/** The probe goes off after this many, so a huge command runs at full speed. */
const EVENTS_HEARD = 4096;
/** A script may run millions of commands. One that is suspended counts as a single step. */
const PATHS_PER_STEP = 256;

export interface PathKey {
  readonly key: Bytes;
  /** Undefined where the key did not exist. */
  readonly before: Encoding | undefined;
  after: Encoding | undefined;
  conversion?: Conversion;
}

/** What one command did inside the data structures. */
export interface CommandPath {
  /** Counts the followed commands, so that a panel knows when to start an animation again. */
  readonly serial: number;
  readonly time: Nanos;
  readonly typed: boolean;
  readonly db: number;
  /** The first words and the first keys. */
  readonly argv: readonly Bytes[];
  readonly keys: readonly PathKey[];
  /** By the structure that reported them, in order. Weak, so that a deleted value is not kept. */
  readonly events: WeakMap<object, PathEvent[]>;
  /** The command went on after the last event. */
  truncated: boolean;
}

/** Follows the commands typed in a console, and those of a scenario's marked client. */
export class PathHistory implements Observer {
  /** Oldest first. MULTI and scripts leave a path for each command in them. */
  readonly paths: CommandPath[] = [];
  private count = 0;
  private countAtStep = 0;

  constructor(private readonly observed: Observed) {}

  /** The latest command that reported anything about the structure, with what it reported. */
  latestIn(structure: object): { path: CommandPath; events: readonly PathEvent[] } | undefined {
    const path = this.paths.findLast(({ events }) => events.has(structure));
    return path && { path, events: path.events.get(structure) ?? [] };
  }

  latestOn(db: number, key: Bytes): CommandPath | undefined {
    return this.paths.findLast((path) => path.db === db && path.keys.some((at) => at.key === key));
  }

  onStep({ step }: StepEvent): void {
    const { server } = this.observed.redis;
    if (!server.scripts.running) this.countAtStep = this.count;
    // A restart makes a new environment.
    if (step.name === "poll") server.environment.follower = this.follow;
  }

  private readonly follow: Follower = ({ server, db }, command, argv) => {
    const { currentClient: caller, environment } = server;
    if (!caller || command.runsOthers) return undefined;
    const typed = this.observed.isConsole(caller.id);
    if (!typed && caller.name !== FOLLOWED_CLIENT) return undefined;
    if (this.count - this.countAtStep >= PATHS_PER_STEP) return undefined;
    const encodingOf = (key: Bytes): Encoding | undefined => db.values.peek(key)?.value.encoding;
    const keys = command
      .keysIn(argv)
      .slice(0, WORDS_KEPT)
      .map(({ index }) => argv[index])
      .map((key): PathKey => ({ key, before: encodingOf(key), after: undefined }));
    const path: CommandPath = {
      serial: ++this.count,
      time: this.observed.redis.sim.scheduler.now,
      typed,
      db: db.id,
      argv: argv.slice(0, WORDS_KEPT),
      keys,
      events: new WeakMap(),
      truncated: false,
    };
    if (this.paths.push(path) > PATHS_KEPT) this.paths.shift();
    let heard = 0;
    environment.probe = (structure, event): void => {
      if (!path.events.get(structure)?.push(event)) path.events.set(structure, [event]);
      path.truncated = ++heard >= EVENTS_HEARD;
      if (path.truncated) environment.probe = undefined;
    };
    return () => {
      environment.probe = undefined;
      for (const named of keys) {
        const value = db.values.peek(named.key)?.value;
        named.after = value?.encoding;
        const events = value && path.events.get(value);
        named.conversion = events?.find((event) => event.kind === "converted");
      }
    };
  };
}
