import type { EvictionCandidate } from "../trace";

const POOL_SIZE = 16;

/**
 * The best victims that sampling has met so far. Five samples alone often hold no good one; keeping
 * the runners-up of earlier rounds brings the choice close to an exact ranking, for 16 slots in place
 * of a list through every key. A score is never brought up to date, so a key that was used after it
 * was sampled can still go. Redis: evictionPoolPopulate, evict.c.
 */
export class EvictionPool {
  /** Lowest score first. One key can be here twice, or be gone from its database. */
  readonly candidates: EvictionCandidate[] = [];

  /** A full pool drops its lowest score to take a higher one. */
  offer(candidate: EvictionCandidate): void {
    const { candidates } = this;
    if (candidates.length === POOL_SIZE) {
      if (candidate.score <= candidates[0].score) return;
      candidates.shift();
    }
    let at = candidates.length;
    for (; at > 0 && candidates[at - 1].score >= candidate.score; at--) {
      candidates[at] = candidates[at - 1];
    }
    candidates[at] = candidate;
  }

  takeBest(): EvictionCandidate | undefined {
    return this.candidates.pop();
  }

  clear(): void {
    this.candidates.length = 0;
  }
}
