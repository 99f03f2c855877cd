import { SECOND } from "../common/time";
import { RedisProcess } from "../sim/process";
import type { Scenario } from "./scenario";

/** One empty server at real time, whose only clients are the consoles. */
export const scenario: Scenario<never> = {
  variants: ["default"],
  defaultVariant: "default",
  knobs: {},
  readableKnobs: {},
  panels: ["keys", "loop", "threads"],
  speed: SECOND,
  duration: () => Infinity,
  start: ({ sim }) => ({
    redis: new RedisProcess(sim, { config: { "enable-debug-command": "yes" } }),
  }),
};
