import { LatencyRecorder } from "../actors/latency-recorder";
import type { Nanos } from "../common/time";
import type { Files } from "../engine/persistence/file-system";
import { Simulation } from "../sim/simulation";
import type { Cast, Knobs, Scenario } from "./scenario";

const CURVE_POINTS = 50;
/** Scenarios all start at one wall-clock time, so that a seed is enough to name a run. */
export const SCENARIO_EPOCH_MS = 1_800_000_000_000;

export interface Casting {
  readonly variant: string;
  readonly seed: number;
  readonly knobs: Knobs;
  readonly epochMs: number;
  readonly files?: Files;
}

export interface Summary {
  readonly metrics: Readonly<Record<string, number>>;
  readonly digest: string;
}

/** One variant of a scenario, set going in a simulation of its own. */
export class Production {
  readonly sim: Simulation;
  readonly knobs: Record<string, number>;
  readonly duration: Nanos;
  readonly recorder: LatencyRecorder;
  readonly cast: Cast;
  onReview: (() => void) | undefined = undefined;

  constructor(scenario: Scenario, { variant, seed, knobs, epochMs, files }: Casting) {
    this.sim = new Simulation(seed, epochMs);
    this.knobs = { ...knobs };
    this.duration = scenario.duration(knobs);
    this.recorder = new LatencyRecorder(this.duration / CURVE_POINTS);
    const { sim, duration, recorder } = this;
    const reviewMoments = (): void => this.onReview?.();
    const stage = { sim, variant, duration, recorder, files, reviewMoments };
    this.cast = scenario.start({ ...stage, knobs: this.knobs });
  }

  summarise(): Summary {
    const { recorder, cast, sim } = this;
    const metrics = {
      ...(cast.ledger && { lostWrites: cast.ledger.lostWrites }),
      ...recorder.metrics(sim.scheduler.now),
      ...cast.metrics?.(),
    };
    return { metrics, digest: sim.digest() };
  }
}
