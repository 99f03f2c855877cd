import { type Reply, reply } from "../../common/resp/reply";
import { NO_REPLY, type Outcome } from "../commands/definition";
import { Client } from "../server/client";
import type { Server } from "../server/server";
import { ScriptCache } from "./cache";
import type { ScriptKind, ScriptRun } from "./run";

const SCRIPT_CLIENT_ID = 2;
/** Where the generator of drand48 starts if it is never seeded. */
const UNSEEDED = 0x1234abcd330e;

type Continuation = (outcome: Outcome) => Outcome;

/**
 * The script that a server is running. Redis serves other clients from inside Lua's hook. Here the
 * script is suspended instead, every few thousand instructions, and the event loop resumes it.
 */
export class Scripts {
  readonly cache: ScriptCache;
  running: ScriptRun | undefined = undefined;
  /** Of math.random. It outlives the Lua states. */
  randomState = UNSEEDED;
  /** DEBUG SET-DISABLE-DENY-SCRIPTS. */
  allowsEveryCommand = false;
  /** What is left to do of a suspended command: first the script, then each caller's part. */
  private rest: Continuation[] | undefined = undefined;
  private ownClient: Client | undefined = undefined;

  constructor(private readonly server: Server) {
    this.cache = new ScriptCache(server);
  }

  /** The client that redis.call acts as. */
  get client(): Client {
    if (!this.ownClient) {
      this.ownClient = new Client(this.server, SCRIPT_CLIENT_ID, { send: () => undefined });
      this.ownClient.mayBlock = false;
    }
    return this.ownClient;
  }

  get suspended(): boolean {
    return this.rest !== undefined;
  }

  /** The data holds some writes of a suspended script, or of the transaction around it: not a state to save. */
  get halfWritten(): boolean {
    const { running, server } = this;
    if (!running || !this.suspended) return false;
    return running.wrote || server.dirty > (running.caller.connection?.dirtyBefore ?? server.dirty);
  }

  /** The answer to almost any command while a script is busy. */
  get busyRefusal(): string | undefined {
    return this.running?.busy ? describeBusy(this.running.kind) : undefined;
  }

  isOwnClient(client: Client): boolean {
    return client === this.ownClient;
  }

  isSuspendedFor(client: Client): boolean {
    return this.rest !== undefined && this.running?.caller === client;
  }

  /** Suspends the command, or if it already is, adds to what will be done with its outcome. */
  later(continuation: Continuation): Outcome {
    (this.rest ??= []).push(continuation);
    return NO_REPLY;
  }

  /** Runs the next slice. Unless that leaves it suspended again, the command is then finished. */
  resume(): Outcome {
    const { server, running, rest = [] } = this;
    this.rest = undefined;
    server.currentClient = running?.caller;
    server.nowMs = running?.nowMs ?? server.nowMs;
    return rest.reduce<Outcome>(
      (outcome, next) => (this.suspended ? this.later(next) : next(outcome)),
      NO_REPLY,
    );
  }

  /** Redis: scriptKill, script.c. */
  kill(kind: ScriptKind): Reply {
    const { running } = this;
    if (!running) return reply.error("NOTBUSY No scripts in execution right now.");
    if (running.wrote) {
      return reply.error(
        "UNKILLABLE Sorry the script already executed write commands against the dataset. You can " +
          "either wait the script termination or kill the server in a hard way using the SHUTDOWN " +
          "NOSAVE command.",
      );
    }
    if (running.kind !== kind) return reply.error(describeBusy(running.kind));
    running.killed = true;
    return reply.ok;
  }
}

export function killCommandFor(kind: ScriptKind): "SCRIPT KILL" | "FUNCTION KILL" {
  return kind === "eval" ? "SCRIPT KILL" : "FUNCTION KILL";
}

function describeBusy(kind: ScriptKind): string {
  return `BUSY Redis is busy running a script. You can only call ${killCommandFor(kind)} or SHUTDOWN NOSAVE.`;
}
