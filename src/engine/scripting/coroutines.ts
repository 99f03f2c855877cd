import {
  DEBUG_RECORD,
  BASE_C_CALLS_OFFSET,
  C_CALLS_OFFSET,
  INSTRUCTION_BYTES,
  PROGRAM_COUNTER_OFFSET,
  STATUS_OFFSET,
} from "./vm/layout";
import { GLOBALS, type Pointer, Status, type Thread, Type, upvalue } from "./vm/c-api";
import type { Lua } from "./vm/lua";

export const CANNOT_YIELD = "attempt to yield across metamethod/C-call boundary";

const RAISE = -1;
const ON_RETURN = 2;
const ON_COUNT = 8;
const COUNT_EVENT = 3;

interface Frame {
  readonly thread: Thread;
  /** Made by the script. The others stand in for a pcall, or are the script itself. */
  readonly visible: boolean;
  /** Entered from a metamethod, a comparator or the like, under C code that cannot be left. */
  readonly pinned: boolean;
  /** Pushes onto the caller's stack what it gets, and returns how many values, or RAISE. */
  readonly finish: (thread: Thread, status: Status) => number;
}

/**
 * Lets a script be paused. Lua 5.1 can yield from a hook, but not across C code such as pcall. So the
 * script runs as a coroutine, each pcall as another, and a pause makes the whole chain yield.
 */
export class Coroutines {
  /** From the script itself to the coroutine that is running, or was when it paused. */
  private readonly chain: Frame[] = [];
  private pauseWanted = false;
  private pausing = false;

  constructor(private readonly lua: Lua) {
    lua.onHook = (thread, record): void => this.hook(thread, record);
  }

  private get innermost(): Thread | undefined {
    return this.chain.at(-1)?.thread;
  }

  /** Calls the function on a thread's stack. Undefined means that it has paused. */
  start(thread: Thread, argumentCount: number): Status | undefined {
    this.chain.push({ thread, visible: false, pinned: false, finish: () => 0 });
    return this.proceed(argumentCount);
  }

  /** Goes on from the inside out: each coroutine that ends hands its results to the one before. */
  proceed(argumentCount = 0): Status | undefined {
    const { lua, chain } = this;
    this.pauseWanted = this.pausing = false;
    let status = this.resume(chain[chain.length - 1].thread, argumentCount);
    for (let ended = chain.at(-1); ended && status !== undefined; ended = chain.at(-1)) {
      chain.pop();
      const caller = this.innermost;
      if (caller === undefined) break;
      const { thread, finish } = ended;
      const count = lua.on(caller, finish.bind(null, thread, status));
      status = this.returnTo(caller, count);
    }
    return status;
  }

  /** Gives up a paused script, and returns the coroutine that it was in. */
  abandon(): Thread {
    const [{ thread }] = this.chain.splice(0).slice(-1);
    // A pause steps back over the instruction that was next, whose line is the one to report.
    this.lua.machine.words[(thread + PROGRAM_COUNTER_OFFSET) >> 2] += INSTRUCTION_BYTES;
    return thread;
  }

  /** Safe at any moment. It takes effect at the next instruction where Lua can yield. */
  requestPause(): void {
    this.pauseWanted = true;
    const thread = this.innermost;
    if (thread !== undefined) this.setHook(thread, ON_COUNT);
  }

  /** Replaces the functions that would run Lua code under C. */
  install(): void {
    const { lua, chain } = this;
    lua.pushValue(GLOBALS);
    lua.setFields({
      pcall: () => {
        lua.checkAny(1);
        return this.callProtected(lua.top, this.finishPcall);
      },
      xpcall: () => {
        lua.checkAny(2);
        lua.top = 2;
        lua.insert(1);
        return this.callProtected(1, this.finishXpcall);
      },
    });
    lua.getField(-1, "coroutine");
    const create = lua.native(-1, "create");
    const status = lua.native(-1, "status");
    const wrapped = (): number => this.resumeVisible(upvalue(2), lua.top, this.finishWrapped);
    lua.setFields({
      resume: () => this.resumeVisible(1, lua.top - 1, this.finishResume),
      wrap: () => {
        create(lua);
        lua.pushFunction(wrapped, 1);
        return 1;
      },
      running: () => {
        const thread = chain.findLast(({ visible }) => visible)?.thread;
        if (thread === undefined) {
          lua.pushNil();
        } else {
          lua.c.lua_checkstack(thread, 1);
          lua.c.lua_pushthread(thread);
          lua.c.lua_xmove(thread, lua.thread, 1);
        }
        return 1;
      },
      status: () => {
        const state = lua.type(1) === Type.Thread ? this.activeState(lua.toPointer(1)) : undefined;
        if (state === undefined) return status(lua);
        lua.pushBytes(state);
        return 1;
      },
    });
    lua.pop(2);
  }

  private activeState(thread: Thread): "running" | "normal" | undefined {
    if (!this.chain.some((frame) => frame.thread === thread)) return undefined;
    return this.chain.findLast(({ visible }) => visible)?.thread === thread ? "running" : "normal";
  }

  /** The function and its arguments are the top `count` values. The new thread takes their place. */
  private callProtected(count: number, finish: Frame["finish"]): number {
    const { lua } = this;
    const thread = lua.c.lua_newthread(lua.thread);
    lua.insert(-count - 1);
    this.move(lua.thread, thread, count);
    return this.enter(thread, count - 1, false, finish);
  }

  private resumeVisible(index: number, count: number, finish: Frame["finish"]): number {
    const { lua } = this;
    if (lua.type(index) !== Type.Thread) lua.argumentError(1, "coroutine expected");
    const thread = lua.toPointer(index);
    const status: Status = lua.c.lua_status(thread);
    const canStart = status === Status.Ok && lua.c.lua_gettop(thread) > 0;
    const state = this.activeState(thread) ?? (canStart || status === Status.Yielded || "dead");
    if (state !== true) {
      lua.pushBytes(`cannot resume ${state} coroutine`);
      return this.deliver(finish(lua.thread, Status.RuntimeError));
    }
    this.move(lua.thread, thread, count);
    return this.enter(thread, count, true, finish);
  }

  private enter(thread: Thread, count: number, visible: boolean, finish: Frame["finish"]): number {
    const { lua, chain } = this;
    const { bytes } = lua.machine;
    // Lua limits the depth of C calls, by a count that a coroutine inherits.
    bytes[thread + C_CALLS_OFFSET] = bytes[lua.thread + C_CALLS_OFFSET];
    chain.push({ thread, visible, pinned: !this.canYield(lua.thread), finish });
    const status = this.resume(thread, count);
    if (status === undefined) return lua.c.lua_yield(lua.thread, 0);
    chain.pop();
    if (this.pauseWanted) this.requestPause();
    return this.deliver(finish(thread, status));
  }

  private resume(thread: Thread, count: number): Status | undefined {
    const status: Status = this.lua.c.lua_resume(thread, count);
    return this.pausing ? undefined : status;
  }

  private deliver(count: number): number {
    return count === RAISE ? this.lua.raise() : count;
  }

  /** Ends the call in which a thread was paused. */
  private returnTo(thread: Thread, count: number): Status | undefined {
    const { lua } = this;
    if (count === RAISE) {
      // Nothing in a paused thread can catch an error, so raising one is the same as ending it.
      lua.machine.bytes[thread + STATUS_OFFSET] = Status.RuntimeError;
      return Status.RuntimeError;
    }
    // After pcall(pcall, f), that call was all that the thread had to do.
    return lua.on(thread, () => lua.describeFrame(1)) ? this.resume(thread, count) : Status.Ok;
  }

  private readonly finishResume = (thread: Thread, status: Status): number => {
    const { lua } = this;
    const count = this.collect(thread, status);
    lua.pushBoolean(status <= Status.Yielded);
    lua.insert(-count - 1);
    return count + 1;
  };

  private readonly finishWrapped = (thread: Thread, status: Status): number => {
    const { lua } = this;
    const count = this.collect(thread, status);
    if (status <= Status.Yielded) return count;
    if (lua.type(-1) === Type.String || lua.type(-1) === Type.Number) {
      lua.c.luaL_where(lua.thread, 1);
      lua.insert(-2);
      lua.c.lua_concat(lua.thread, 2);
    }
    return RAISE;
  };

  /** Redis's pcall gives the text of an error from redis.call, not its table. */
  private readonly finishPcall = (thread: Thread, status: Status): number => {
    const { lua } = this;
    const count = this.finishProtected(thread, status);
    if (status !== Status.Ok && lua.type(-1) === Type.Table) {
      const type = lua.getField(-1, "err");
      if (type !== Type.String && type !== Type.Number) return count + 1;
      lua.remove(-2);
    }
    return count;
  };

  /** The handler lies below the thread. With no debug library, it cannot tell that the stack has gone. */
  private readonly finishXpcall = (thread: Thread, status: Status): number => {
    const { lua } = this;
    const count = this.finishProtected(thread, status);
    if (status === Status.Ok || status === Status.MemoryError) return count;
    lua.pushValue(-4);
    lua.insert(-2);
    // A coroutine of its own, since the caller may be paused.
    const handler = lua.c.lua_newthread(lua.thread);
    lua.insert(-3);
    this.move(lua.thread, handler, 2);
    this.chain.push({ thread: handler, visible: false, pinned: true, finish: () => 0 });
    lua.machine.bytes[handler + C_CALLS_OFFSET] = this.chain.length;
    const handled = this.resume(handler, 1) === Status.Ok;
    this.chain.pop();
    lua.c.lua_settop(handler, 1);
    if (handled) this.move(handler, lua.thread, 1);
    else lua.pushBytes("error in error handling");
    lua.remove(-2);
    return count;
  };

  private finishProtected(thread: Thread, status: Status): number {
    if (status !== Status.Yielded) return this.finishResume(thread, status);
    this.lua.pushBytes(CANNOT_YIELD);
    return this.finishResume(this.lua.thread, Status.RuntimeError);
  }

  /** Moves a coroutine's results, or its error, to the caller. */
  private collect(thread: Thread, status: Status): number {
    const count = status <= Status.Yielded ? this.lua.c.lua_gettop(thread) : 1;
    this.move(thread, this.lua.thread, count);
    return count;
  }

  private move(from: Thread, to: Thread, count: number): void {
    const { lua } = this;
    if (!lua.c.lua_checkstack(to, count + 4)) lua.error("too many values to resume");
    lua.c.lua_xmove(from, to, count);
  }

  private canYield(thread: Thread): boolean {
    const { bytes } = this.lua.machine;
    const underC = bytes[thread + C_CALLS_OFFSET] > bytes[thread + BASE_C_CALLS_OFFSET];
    return !underC && this.chain.at(-1)?.pinned === false;
  }

  /** Under C code it waits for a function to return, which costs less than trying every instruction. */
  private hook(thread: Thread, record: Pointer): void {
    const { lua } = this;
    const event = lua.machine.words[(record + DEBUG_RECORD.event) >> 2];
    if (!this.pauseWanted) return this.setHook(thread, 0);
    if (event !== COUNT_EVENT) return this.setHook(thread, ON_COUNT);
    if (!this.canYield(thread)) return this.setHook(thread, ON_RETURN);
    this.setHook(thread, 0);
    this.pausing = true;
    lua.c.lua_yield(thread, 0);
  }

  private setHook(thread: Thread, mask: number): void {
    this.lua.c.lua_sethook(thread, this.lua.machine.hookSlot, mask, 1);
  }
}
