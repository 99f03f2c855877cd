import type { Random } from "../../common/random";
import { Meter } from "../work";
import { SipHash } from "./siphash";

/** What a server shares with its data structures. */
export interface Environment {
  readonly hash: SipHash;
  readonly random: Random;
  readonly meter: Meter;
  /** While a forked child shares the memory. */
  avoidsResizing: boolean;
}

export function createEnvironment(random: Random, meter: Meter = new Meter()): Environment {
  const hashKey = Int32Array.from({ length: 4 }, () => random.uint32());
  return { hash: new SipHash(hashKey), random, meter, avoidsResizing: false };
}
