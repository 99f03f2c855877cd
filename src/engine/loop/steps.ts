import type { Step } from "../trace";

export const ASLEEP = Symbol("asleep");

/**
 * A part of the event loop. Each `yield` ends one step, so the loop can be paused anywhere and
 * still reads from top to bottom. A step describes itself only when someone is listening:
 * `yield server.trace && { ... }`.
 */
export type Steps = Generator<Step | undefined | typeof ASLEEP, void, undefined>;
