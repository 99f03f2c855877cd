import {
  DEBUG_RECORD,
  BASE_C_CALLS_OFFSET,
  C_CALLS_OFFSET,
  INSTRUCTION_BYTES,
  PROGRAM_COUNTER_OFFSET,
  STATUS_OFFSET,
} from "./vm/layout";
import { type Pointer, Status, type Thread } from "./vm/c-api";
import type { Lua } from "./vm/lua";

/** In place of a count of results: the value on top of the stack is an error, to be raised. */
export const RAISE = -1;

/** Pushes onto the caller's stack what it gets of a coroutine, and returns how many values, or RAISE. */
export type Finish = (lua: Lua, thread: Thread, status: Status) => number;

const ON_RETURN = 2;
const ON_COUNT = 8;
const COUNT_EVENT = 3;

interface Frame {
  readonly thread: Thread;
  /** Made by the script. The others stand in for a pcall, or are the script itself. */
  readonly visible: boolean;
  /** Entered from a metamethod, a comparator or the like, under C code that cannot be left. */
  readonly pinned: boolean;
  readonly finish: Finish;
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

  /** The innermost of the script's own coroutines. */
  get running(): Thread | undefined {
    return this.chain.findLast(({ visible }) => visible)?.thread;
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
      const count = lua.on(caller, finish.bind(null, lua, thread, status));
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

  /** For a LuaFunction to return: runs a coroutine, and if that is paused, pauses the caller too. */
  enter(thread: Thread, count: number, visible: boolean, finish: Finish): number {
    const { lua, chain } = this;
    const { bytes } = lua.machine;
    // Lua limits the depth of C calls, by a count that a coroutine inherits.
    bytes[thread + C_CALLS_OFFSET] = bytes[lua.thread + C_CALLS_OFFSET];
    chain.push({ thread, visible, pinned: !this.canYield(lua.thread), finish });
    const status = this.resume(thread, count);
    if (status === undefined) return lua.c.lua_yield(lua.thread, 0);
    chain.pop();
    if (this.pauseWanted) this.requestPause();
    const results = finish(lua, thread, status);
    return results === RAISE ? lua.raise() : results;
  }

  /** Runs a coroutine with no pause, so its caller may be one that is paused. */
  complete(thread: Thread, count: number): Status | undefined {
    const { lua, chain } = this;
    chain.push({ thread, visible: false, pinned: true, finish: () => 0 });
    lua.machine.bytes[thread + C_CALLS_OFFSET] = chain.length;
    const status = this.resume(thread, count);
    chain.pop();
    return status;
  }

  /** As coroutine.status names them. Lua itself takes a paused one for suspended. */
  activeState(thread: Thread): "running" | "normal" | undefined {
    if (!this.chain.some((frame) => frame.thread === thread)) return undefined;
    return this.running === thread ? "running" : "normal";
  }

  private resume(thread: Thread, count: number): Status | undefined {
    const status = this.lua.c.lua_resume(thread, count);
    return this.pausing ? undefined : status;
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

  private canYield(thread: Thread): boolean {
    const { bytes } = this.lua.machine;
    const underC = bytes[thread + C_CALLS_OFFSET] > bytes[thread + BASE_C_CALLS_OFFSET];
    return !underC && this.chain.at(-1)?.pinned === false;
  }

  /** Under C code it waits for a function to return, which costs less than trying every instruction. */
  private hook(thread: Thread, record: Pointer): void {
    const { lua } = this;
    const event = lua.machine.words[(record + DEBUG_RECORD.event) >> 2];
    const yields = this.pauseWanted && event === COUNT_EVENT && this.canYield(thread);
    const next = event === COUNT_EVENT ? ON_RETURN : ON_COUNT;
    this.setHook(thread, this.pauseWanted && !yields ? next : 0);
    if (!yields) return;
    this.pausing = true;
    lua.c.lua_yield(thread, 0);
  }

  private setHook(thread: Thread, mask: number): void {
    this.lua.c.lua_sethook(thread, this.lua.machine.hookSlot, mask, 1);
  }
}
