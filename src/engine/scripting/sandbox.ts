import type { Bytes } from "../../common/bytes";
import type { Outcome } from "../commands/definition";
import { CommandError } from "../commands/errors";
import type { Server } from "../server/server";
import { Work } from "../work";
import { CompileError } from "./compile-error";
import { replaceCoroutineLibrary, replaceProtectedCalls } from "./control-flow";
import { Coroutines } from "./coroutines";
import { describeError } from "./errors";
import { Execution } from "./execution";
import { LIBRARIES } from "./libraries";
import { addEvalApi, pushRedisApi } from "./redis-api";
import type { ScriptKind, ScriptRun } from "./run";
import { openStandardLibrary } from "./standard-library";
import type { LuaBinary } from "./vm/binary";
import { GLOBALS, Status, Type } from "./vm/c-api";
import { Lua } from "./vm/lua";
import { LuaFault } from "./vm/machine";

/** Lua's heap may hold this many of the largest values. */
const VALUES_IN_MEMORY = 4;
const BLOATED_BYTES = 32 * 2 ** 20;
const COUNT_KILOBYTES = 3;
/** About a second of virtual time. */
const COMPILE_FUEL = 330_000_000;

export class LuaTimeout extends LuaFault {}

/**
 * A Lua state as Redis sets it up. All scripts share its globals, so these are read-only, and reading
 * one that does not exist is an error. Redis: scriptingInit, eval.c.
 */
export class Sandbox {
  readonly lua: Lua;
  readonly coroutines: Coroutines;
  /** It was stopped inside C code. Nothing more may be run in it. */
  broken = false;
  private readonly execution: Execution;

  constructor(
    binary: LuaBinary,
    private readonly server: Server,
    kind: ScriptKind,
  ) {
    const lua = (this.lua = new Lua(binary, VALUES_IN_MEMORY * server.limits.valueBytes));
    this.coroutines = new Coroutines(lua);
    this.execution = new Execution(this, server);
    openStandardLibrary(lua, server.scripts);
    replaceProtectedCalls(lua, this.coroutines);
    replaceCoroutineLibrary(lua, this.coroutines);
    for (const [name, open] of Object.entries(LIBRARIES)) {
      lua.pushFunction(open);
      lua.call(0, 1);
      lua.setField(GLOBALS, name);
    }
    pushRedisApi(lua, server, () => this.execution.checkTime());
    if (kind === "eval") addEvalApi(lua);
    lua.setField(GLOBALS, "redis");
    this.guardGlobals(GLOBALS);
    this.protect(GLOBALS);
    lua.pushBytes("");
    lua.getMetatable(-1);
    this.protect(-1);
    lua.pop(2);
  }

  get heapBytes(): number {
    return 1024 * this.lua.c.lua_gc(this.lua.thread, COUNT_KILOBYTES, 0);
  }

  get bloated(): boolean {
    return this.lua.machine.bytes.length > BLOATED_BYTES;
  }

  /** Returns a reference to the function. Throws CompileError, or LuaTimeout past `fuel`. */
  compile(source: Bytes, chunkName: Bytes, fuel: number): number {
    const { lua } = this;
    return this.bounded(fuel, () => {
      if (lua.load(source, chunkName)) return lua.ref();
      const message = lua.toBytes(-1);
      lua.pop();
      throw new CompileError(message);
    });
  }

  /** As `compile`, for EVAL. Nothing can interrupt it, and a long chain of `or` takes quadratic time. */
  compileScript(source: Bytes): number {
    try {
      return this.compile(source, "@user_script", COMPILE_FUEL);
    } catch (thrown) {
      if (!(thrown instanceof LuaFault)) throw thrown;
      const cause = thrown instanceof LuaTimeout ? "a script has 1 s to compile" : thrown.message;
      throw new CommandError(`ERR Redis Lab limit: ${cause}`);
    }
  }

  /** A script finds its keys and arguments in KEYS and ARGV; a function is passed them. */
  run(run: ScriptRun, reference: number, keys: readonly Bytes[], args: readonly Bytes[]): Outcome {
    return this.execution.start(run, reference, keys, args);
  }

  /** Runs a chunk that may not call Redis, and returns its error. Throws LuaTimeout past `fuel`. */
  runBounded(reference: number, fuel: number): Bytes | undefined {
    const { lua } = this;
    return this.bounded(fuel, () => {
      const thread = lua.c.lua_newthread(lua.thread);
      lua.on(thread, () => lua.pushRef(reference));
      const failed = this.coroutines.start(thread, 0) !== Status.Ok;
      const error = failed ? lua.on(thread, describeError) : undefined;
      lua.pop();
      return error;
    });
  }

  /** Makes a table read-only, with its metatable and every table in it. */
  protect(index: number): void {
    const { lua } = this;
    if (lua.type(index) !== Type.Table || lua.isReadOnly(index)) return;
    lua.setReadOnly(index, true);
    lua.checkStack(4);
    lua.pushValue(index);
    lua.pushNil();
    while (lua.next(-2)) {
      this.protect(-1);
      lua.pop();
    }
    if (lua.getMetatable(-1)) {
      this.protect(-1);
      lua.pop();
    }
    lua.pop();
  }

  /** A missing global is almost always a typing error, which Lua would let pass as nil. */
  guardGlobals(index: number): void {
    const { lua } = this;
    lua.pushValue(index);
    lua.newTable();
    lua.setFields({ __index: refuseMissingGlobal });
    lua.setMetatable(-2);
    lua.pop();
  }

  private bounded<Result>(fuel: number, work: () => Result): Result {
    const { lua } = this;
    const { machine } = lua;
    const before = machine.fuelUsed;
    lua.onTankEmptied = (): void => {
      if (machine.fuelUsed - before > fuel) throw new LuaTimeout();
    };
    try {
      return work();
    } catch (thrown) {
      this.broken ||= !(thrown instanceof CompileError);
      throw thrown;
    } finally {
      lua.onTankEmptied = undefined;
      this.server.environment.meter.charge(Work.LuaInstruction, machine.fuelUsed - before);
    }
  }
}

function refuseMissingGlobal(lua: Lua): never {
  if (lua.top !== 2) lua.error("Wrong number of arguments to luaProtectedTableError");
  const name =
    lua.toBytes(2) ??
    lua.error("Second argument to luaProtectedTableError must be a string or number");
  return lua.error(`Script attempted to access nonexistent global variable '${name}'`);
}
