import { createContext, useContext, useEffect, useState } from "react";
import { prefersStillness } from "../../kit/motion";

const STEP_MS = 420;
/** A long path is hurried through, so that it never takes longer than this. */
const LONGEST_MS = 2600;
const FRAME_MS = 16;

/** The share of the time between a scenario's commands that playing one may take. */
const SHARE_OF_TEMPO = 0.55;
const SHORTEST_MS = 120;

/** Real milliseconds until the next command is due, if a scenario is sending them. */
export const TempoContext = createContext<number | undefined>(undefined);

export interface Playback {
  readonly steps: number;
  /** How many steps have been taken. At `steps` the path is complete. */
  readonly at: number;
  readonly playing: boolean;
  readonly replay: () => void;
  /** Stops at a step. */
  readonly seek: (at: number) => void;
}

interface Progress {
  readonly id: unknown;
  readonly at: number;
  readonly playing: boolean;
  readonly withinMs: number;
}

/** Plays a path from its start whenever `id` changes. With reduced motion it opens complete. */
export function usePlayback(steps: number, id: string | number | undefined): Playback {
  const tempoMs = useContext(TempoContext) ?? Infinity;
  const opening = (): Progress => {
    const withinMs = Math.min(LONGEST_MS, SHARE_OF_TEMPO * tempoMs);
    const still = withinMs < SHORTEST_MS || prefersStillness();
    return { id, at: still ? Infinity : 0, playing: !still, withinMs };
  };
  const [kept, setProgress] = useState(opening);
  const progress = kept.id === id ? kept : opening();
  if (progress !== kept) setProgress(progress);
  const { withinMs } = progress;
  const at = Math.min(progress.at, steps);
  const playing = progress.playing && at < steps;

  useEffect(() => {
    if (!playing) return undefined;
    const pace = Math.min(STEP_MS, withinMs / steps);
    const stride = Math.ceil(FRAME_MS / pace);
    const timer = setInterval(
      () => setProgress((last) => ({ ...last, at: last.at + stride })),
      pace * stride,
    );
    return (): void => clearInterval(timer);
  }, [playing, steps, id, withinMs]);

  return {
    steps,
    at,
    playing,
    replay: () => setProgress({ id, at: 0, playing: true, withinMs: LONGEST_MS }),
    seek: (to) => setProgress({ ...progress, at: to, playing: false }),
  };
}
