import type { StepView } from "../../../lab/views/steps";

/** A colour of the theme. `data-tone` inside a `Figure` turns it into `--tone` and `--tone-soft`. */
export type Tone = "read" | "execute" | "write" | "timer" | "waiting";

export function toneOf({ name }: StepView): Tone {
  switch (name) {
    case "accept":
      return "read";
    case "read":
    case "execute":
    case "write":
      return name;
    case "cronClients":
    case "cronExpiry":
    case "cronTables":
    case "fastExpiry":
      return "timer";
    default:
      return "waiting";
  }
}
