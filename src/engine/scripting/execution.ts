import type { Bytes } from "../../common/bytes";
import { type Reply, reply } from "../../common/resp/reply";
import { MICROSECOND, MILLISECOND, type Nanos, SECOND } from "../../common/time";
import type { Outcome } from "../commands/definition";
import { CommandError } from "../commands/errors";
import type { Server } from "../server/server";
import { CANNOT_YIELD } from "./control-flow";
import { errorToReply } from "./errors";
import { ReplyBuilder } from "./lua-to-reply";
import { pushArray } from "./reply-to-lua";
import type { ScriptRun } from "./run";
import type { Sandbox } from "./sandbox";
import { killCommandFor } from "./scripts";
import { GLOBALS, REGISTRY, Status, type Thread } from "./vm/c-api";
import type { Lua } from "./vm/lua";
import { LuaFault } from "./vm/machine";

/** How long a script runs before the host gets a turn. */
const SLICE = 200 * MICROSECOND;
/** For a script that cannot be paused, or that nobody could send SCRIPT KILL. */
const LONGEST_STALL = 5 * SECOND;

/** Takes one script after another from its start to its reply, in slices. Redis: luaCallFunction. */
export class Execution {
  private readonly lua: Lua;
  /** Kept for the next script, unless an error ends it. */
  private thread: Thread | undefined = undefined;
  private readonly threadReference: number;
  private fuelCharged = 0;
  private sliceStart: Nanos = 0;
  private pauseWantedAt: Nanos | undefined = undefined;
  private readonly onTankEmptied = (): void => this.checkTime();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly server: Server,
  ) {
    this.lua = sandbox.lua;
    this.lua.pushBoolean(false);
    this.threadReference = this.lua.ref();
  }

  start(
    run: ScriptRun,
    reference: number,
    keys: readonly Bytes[],
    args: readonly Bytes[],
  ): Outcome {
    const { lua, server, sandbox } = this;
    const { client } = server.scripts;
    server.scripts.running = run;
    run.keys = keys;
    client.db = run.caller.db;
    client.user = run.caller.user;
    client.protocol = 2;
    this.fuelCharged = lua.machine.fuelUsed;
    this.sliceStart = 0;
    return this.runSlice(run, () => {
      const thread = (this.thread ??= this.createThread());
      lua.on(thread, () => {
        lua.pushRef(reference);
        pushArray(lua, keys, 2);
        pushArray(lua, args, 2);
        if (run.kind === "function") return;
        lua.setReadOnly(GLOBALS, false);
        lua.setField(GLOBALS, "ARGV");
        lua.setField(GLOBALS, "KEYS");
        lua.setReadOnly(GLOBALS, true);
      });
      return this.conclude(
        run,
        thread,
        sandbox.coroutines.start(thread, lua.c.lua_gettop(thread) - 1),
      );
    });
  }

  /** Called from within the script, every few thousand instructions and after each command. */
  checkTime(): void {
    const { config, host, scripts } = this.server;
    const run = scripts.running;
    if (!run) return;
    this.chargeFuel(run);
    const { elapsed } = run;
    if (!run.caller.connection) {
      const limit = config["busy-reply-threshold"] * MILLISECOND || LONGEST_STALL;
      if (elapsed < limit) return;
      throw new LuaFault(
        `the script was killed after ${limit / MILLISECOND} ms (busy-reply-threshold)`,
      );
    }
    if (elapsed - this.sliceStart < SLICE) return;
    const limit = host.longestStall ?? LONGEST_STALL;
    if (elapsed - (this.pauseWantedAt ??= elapsed) > limit) {
      throw new LuaFault(
        `the script was stopped after ${limit / MILLISECOND} ms in one library call, metamethod or iterator`,
      );
    }
    this.sandbox.coroutines.requestPause();
  }

  /** `slice` returns undefined if the script has paused. */
  private runSlice(run: ScriptRun, slice: () => Reply | undefined): Outcome {
    const { lua, server } = this;
    const { scripts } = server;
    let answer: Reply | undefined;
    this.pauseWantedAt = undefined;
    lua.onTankEmptied = this.onTankEmptied;
    try {
      answer = slice();
    } catch (thrown) {
      answer = this.describeFault(run, thrown);
    } finally {
      lua.onTankEmptied = undefined;
      this.chargeFuel(run);
    }
    if (answer === undefined) {
      this.noticeSlowness(run);
      return scripts.later(() => this.runSlice(run, () => this.resume(run)));
    }
    scripts.running = undefined;
    scripts.cache.dropSpentState();
    return answer;
  }

  private resume(run: ScriptRun): Reply | undefined {
    const { coroutines } = this.sandbox;
    const { thread = 0 } = this;
    this.sliceStart = run.elapsed;
    if (!run.killed) return this.conclude(run, thread, coroutines.proceed());
    this.server.log("warning", "Lua script killed by user with SCRIPT KILL.");
    const place = this.lua.on(coroutines.abandon(), () => this.describePlace(run));
    this.thread = undefined;
    return reply.error(`ERR Script killed by user with SCRIPT KILL...${place}`);
  }

  private conclude(run: ScriptRun, thread: Thread, status: Status | undefined): Reply | undefined {
    if (status === undefined) return undefined;
    const { lua, server } = this;
    // The reply's size is limited, and so is the time that it takes.
    lua.onTankEmptied = undefined;
    if (status !== Status.Ok) this.thread = undefined;
    return lua.on(thread, () => {
      if (status === Status.Ok) {
        lua.top = 1;
        return new ReplyBuilder(lua, server.scripts.client.protocol, server).take();
      }
      if (status === Status.Yielded) {
        return reply.error(`ERR ${CANNOT_YIELD}${this.describePlace(run)}`);
      }
      if (status === Status.MemoryError) throw new LuaFault(lua.machine.outOfMemory);
      lua.checkStack(4);
      return errorToReply(lua, this.describePlace(run));
    });
  }

  private describeFault(run: ScriptRun, thrown: unknown): Reply {
    const { sandbox, server } = this;
    this.thread = undefined;
    if (thrown instanceof CommandError) return reply.error(thrown.message);
    sandbox.broken = true;
    // Otherwise JavaScript's stack has overflowed, which each browser reports in its own words.
    const cause = thrown instanceof LuaFault ? thrown.message : "Lua went too deep, or failed";
    const error = `ERR Redis Lab limit: ${cause}${run.wrote ? ". What it had written stays" : ""}`;
    server.log("warning", `${error}. Script name is: ${run.name}. ${String(thrown)}`);
    return reply.error(error);
  }

  /** A coroutine that has failed keeps its stack, so it needs no error handler to tell where. */
  private describePlace(run: ScriptRun): Bytes {
    const innermost = this.lua.describeFrame(0);
    const frame = innermost?.isC ? this.lua.describeFrame(1) : innermost;
    return frame ? ` script: ${run.name}, on ${frame.source}:${frame.line}.` : "";
  }

  /** Redis: scriptInterrupt, script.c. */
  private noticeSlowness(run: ScriptRun): void {
    const threshold = this.server.config["busy-reply-threshold"];
    if (run.busy || threshold === 0 || run.elapsedMs < threshold) return;
    run.busy = true;
    this.server.refreshTime();
    this.server.log(
      "warning",
      `Slow script detected: still in execution after ${run.elapsedMs} milliseconds. You can try ` +
        `killing the script using the ${killCommandFor(run.kind)} command. Script name is: ${run.name}.`,
    );
  }

  private chargeFuel(run: ScriptRun): void {
    const { fuelUsed } = this.lua.machine;
    run.charge(fuelUsed - this.fuelCharged);
    this.fuelCharged = fuelUsed;
  }

  private createThread(): Thread {
    const { lua } = this;
    const thread = lua.c.lua_newthread(lua.thread);
    lua.rawSetAt(REGISTRY, this.threadReference);
    return thread;
  }
}
