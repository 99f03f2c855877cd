// pcall, xpcall and the coroutine library, rebuilt on the chain of coroutines so that they can be paused.
import { type Coroutines, type Finish, RAISE } from "./coroutines";
import { GLOBALS, REGISTRY, Status, type Thread, Type, upvalue } from "./vm/c-api";
import type { Lua } from "./vm/lua";

export const CANNOT_YIELD = "attempt to yield across metamethod/C-call boundary";

/** Making and collecting a thread is most of what a pcall costs, so the last one is used again. */
class SpareThread {
  private readonly reference: number;
  private thread: Thread | undefined = undefined;

  constructor(private readonly lua: Lua) {
    lua.pushBoolean(false);
    this.reference = lua.ref();
  }

  push(): Thread {
    const { lua, thread } = this;
    if (thread === undefined) return lua.c.lua_newthread(lua.thread);
    this.thread = undefined;
    lua.pushRef(this.reference);
    // A thread that fails keeps its locals, so it must not stay in the registry.
    lua.pushBoolean(false);
    lua.rawSetAt(REGISTRY, this.reference);
    return thread;
  }

  /** For a thread whose results have been taken. One that ended while paused cannot start again. */
  keep(thread: Thread): void {
    const { c } = this.lua;
    if (c.lua_status(thread) !== Status.Ok) return;
    c.lua_pushthread(thread);
    c.lua_rawseti(thread, REGISTRY, this.reference);
    this.thread = thread;
  }
}

export function replaceProtectedCalls(lua: Lua, coroutines: Coroutines): void {
  const spare = new SpareThread(lua);
  const finishAndKeep: Finish = (_lua, thread, status) => {
    const count = finishPcall(lua, thread, status);
    if (status === Status.Ok) spare.keep(thread);
    return count;
  };

  /** The handler lies below the thread. With no debug library, it cannot tell that the stack has gone. */
  const finishXpcall: Finish = (_lua, thread, status) => {
    const count = finishProtected(lua, thread, status);
    if (status === Status.Ok || status === Status.MemoryError) return count;
    lua.pushValue(-4);
    lua.insert(-2);
    const handler = moveToNewThread(lua, 2);
    const handled = coroutines.complete(handler, 1) === Status.Ok;
    lua.c.lua_settop(handler, 1);
    if (handled) move(lua, handler, lua.thread, 1);
    else lua.pushBytes("error in error handling");
    lua.remove(-2);
    return count;
  };

  lua.pushValue(GLOBALS);
  lua.setFields({
    pcall() {
      lua.checkAny(1);
      const count = lua.top;
      return coroutines.enter(moveTo(lua, spare.push(), count), count - 1, false, finishAndKeep);
    },
    xpcall() {
      lua.checkAny(2);
      lua.top = 2;
      lua.insert(1);
      return coroutines.enter(moveToNewThread(lua, 1), 0, false, finishXpcall);
    },
  });
  lua.pop();
}

export function replaceCoroutineLibrary(lua: Lua, coroutines: Coroutines): void {
  const resume = (index: number, count: number, finish: Finish): number => {
    if (lua.type(index) !== Type.Thread) lua.argumentError(1, "coroutine expected");
    const thread = lua.toPointer(index);
    const obstacle = coroutines.activeState(thread) ?? (isDead(lua, thread) && "dead");
    if (obstacle) {
      lua.pushBytes(`cannot resume ${obstacle} coroutine`);
      const results = finish(lua, lua.thread, Status.RuntimeError);
      return results === RAISE ? lua.raise() : results;
    }
    move(lua, lua.thread, thread, count);
    return coroutines.enter(thread, count, true, finish);
  };
  const wrapped = (): number => resume(upvalue(2), lua.top, finishWrapped);

  lua.getField(GLOBALS, "coroutine");
  const create = lua.native(-1, "create");
  const status = lua.native(-1, "status");
  lua.setFields({
    resume: () => resume(1, lua.top - 1, finishResume),
    wrap() {
      create(lua);
      lua.pushFunction(wrapped, 1);
      return 1;
    },
    running() {
      const thread = coroutines.running;
      if (thread === undefined) {
        lua.pushNil();
      } else {
        lua.c.lua_checkstack(thread, 1);
        lua.c.lua_pushthread(thread);
        move(lua, thread, lua.thread, 1);
      }
      return 1;
    },
    status() {
      const state = lua.type(1) === Type.Thread && coroutines.activeState(lua.toPointer(1));
      if (!state) return status(lua);
      lua.pushBytes(state);
      return 1;
    },
  });
  lua.pop();
}

function isDead(lua: Lua, thread: Thread): boolean {
  const status = lua.c.lua_status(thread);
  return status === Status.Ok ? lua.c.lua_gettop(thread) === 0 : status !== Status.Yielded;
}

function finishResume(lua: Lua, thread: Thread, status: Status): number {
  const count = collect(lua, thread, status);
  lua.pushBoolean(status <= Status.Yielded);
  lua.insert(-count - 1);
  return count + 1;
}

function finishWrapped(lua: Lua, thread: Thread, status: Status): number {
  const count = collect(lua, thread, status);
  if (status <= Status.Yielded) return count;
  if (lua.type(-1) === Type.String || lua.type(-1) === Type.Number) {
    lua.c.luaL_where(lua.thread, 1);
    lua.insert(-2);
    lua.c.lua_concat(lua.thread, 2);
  }
  return RAISE;
}

/** Redis's pcall gives the text of an error from redis.call, not its table. */
function finishPcall(lua: Lua, thread: Thread, status: Status): number {
  const count = finishProtected(lua, thread, status);
  if (status === Status.Ok || lua.type(-1) !== Type.Table) return count;
  const type = lua.getField(-1, "err");
  if (type !== Type.String && type !== Type.Number) return count + 1;
  lua.remove(-2);
  return count;
}

function finishProtected(lua: Lua, thread: Thread, status: Status): number {
  if (status !== Status.Yielded) return finishResume(lua, thread, status);
  lua.pushBytes(CANNOT_YIELD);
  return finishResume(lua, lua.thread, Status.RuntimeError);
}

/** Moves a coroutine's results, or its error, to the caller. */
function collect(lua: Lua, thread: Thread, status: Status): number {
  const count = status <= Status.Yielded ? lua.c.lua_gettop(thread) : 1;
  move(lua, thread, lua.thread, count);
  return count;
}

function moveToNewThread(lua: Lua, count: number): Thread {
  return moveTo(lua, lua.c.lua_newthread(lua.thread), count);
}

/** The thread, on top of the stack, takes the place of `count` values, which keeps it from the collector. */
function moveTo(lua: Lua, thread: Thread, count: number): Thread {
  lua.insert(-count - 1);
  move(lua, lua.thread, thread, count);
  return thread;
}

function move(lua: Lua, from: Thread, to: Thread, count: number): void {
  if (!lua.c.lua_checkstack(to, count + 4)) lua.error("too many values to resume");
  lua.c.lua_xmove(from, to, count);
}
