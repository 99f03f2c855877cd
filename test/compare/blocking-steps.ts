import { expect } from "vitest";
import type { Link, Pair } from "../support/compare";

/** Blocks one new client on each command, in order. Every other one speaks RESP3. */
export async function block(pair: Pair, ...commands: string[]) {
  const waiters: Link[] = [];
  for (const command of commands) {
    const waiter = await pair.connect({ protocol: waiters.length % 2 === 0 ? 2 : 3 });
    expect(await waiter.run([command])).toEqual([]);
    waiters.push(waiter);
  }
  return waiters;
}

export async function received(waiters: Link[]) {
  const replies = [];
  for (const waiter of waiters) replies.push(await waiter.receive());
  return replies;
}

export async function run(pair: Pair, ...commands: string[]) {
  return (await pair.connect()).run(commands);
}
