import type { Findings } from "../actors/race/search";
import type { Slices } from "./take";
import type { World } from "./world";

export interface SearchReport {
  /** For each side that the search has reached. */
  readonly sides: readonly Findings[];
  /** `finished` turns to `followed` when the race is next moved, so that it is replayed only once. */
  readonly state: "running" | "finished" | "followed";
}

/** The search for a bad order in each side's race. It is no part of the run. */
export class RaceSearch {
  report: SearchReport | undefined = undefined;

  *run(worlds: readonly World[]): Slices {
    const sides: Findings[] = [];
    this.report = { sides, state: "running" };
    for (const { production, side } of worlds) {
      for (const findings of production.cast.stepper?.search() ?? []) {
        sides[side] = findings;
        yield;
      }
    }
    this.report = { sides, state: "finished" };
  }

  noteMove(): void {
    if (this.report?.state === "finished") this.report = { ...this.report, state: "followed" };
  }
}
