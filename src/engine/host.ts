import type { Random } from "../common/random";
import type { Nanos } from "../common/time";
import type { Kernel } from "./kernel";
import type { Limits } from "./limits";
import type { Network } from "./network";
import type { Disk } from "./persistence/disk";
import type { Meter } from "./work";

export interface Clock {
  /** Monotonic whole nanoseconds. In a simulation they advance as work is charged. */
  nanos(): Nanos;
  /** The wall clock, in whole Unix milliseconds, when `nanos` was zero. A host may move it. */
  readonly epochMs: number;
}

/** The redis.conf that a server was started from. */
export interface ConfigFile {
  readonly path: string;
  /** Replaces the file's text in one step. Returns the reason if it cannot. */
  update(edit: (text: string) => string): string | undefined;
}

/** All that a server takes from outside. Bytes reach it through `Server.sockets`. */
export interface Host {
  readonly clock: Clock;
  readonly meter: Meter;
  readonly random: Random;
  readonly limits: Limits;
  readonly disk: Disk;
  /** The cores that the I/O threads share. */
  readonly cores: number;
  readonly processId: number;
  readonly configFile?: ConfigFile;
  readonly kernel?: Kernel;
  /** Without one, no other server can be reached. */
  readonly network?: Network;
  /** How many servers share the limits on data, this one included. */
  serversInHeap?(): number;
  /** Before CONFIG SET moves the server: whether these addresses can be had. */
  canListenOn?(bind: readonly string[], port: number): boolean;
  /** After CONFIG SET or a change of users, and when an AOF that was turned on has become complete. */
  settingsChanged?(): void;
  /** An AOF that would take longer than this to replay is rewritten, however short it is. */
  longestReplay?(dataBytes: number): Nanos;
  /** Real time, to tell that a script has run away, on a host whose clock stands still. */
  readonly stopwatch?: Pick<Clock, "nanos">;
  /** A script that cannot be paused for this long is stopped. */
  readonly longestStall?: Nanos;
  /** Holds up the whole process, for DEBUG SLEEP. A clock that follows the meter needs no help. */
  sleep?(duration: Nanos): void;
  /** Processor time so far, in microseconds, on a host that can measure it. */
  cpuUsage?(): { readonly user: number; readonly system: number };
  /** Hex digits that nobody can predict, for ACL GENPASS, on a host whose runs are not replayed. */
  secretHex?(digits: number): string;
  /** Receives each finished line of the server's log. */
  log(line: string): void;
  /** The server has stopped and closed its sockets. */
  exit(failed: boolean): void;
}
