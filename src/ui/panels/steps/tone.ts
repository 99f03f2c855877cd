import type { Activity } from "../../../lab/views/thread-lanes";

/** A colour of the theme. `data-tone` inside a `Figure` turns it into `--tone` and `--tone-soft`. */
export type Tone = "read" | "execute" | "write" | "timer" | "waiting";

export const ACTIVITY_TONES: Readonly<Record<Activity, Tone>> = {
  loop: "waiting",
  timer: "timer",
  accept: "read",
  read: "read",
  serve: "read",
  execute: "execute",
  write: "write",
};
