import { spawn } from "../actors/actor";
import { Demonstrator } from "../actors/structures/demonstrator";
import { HASH_KEY, HashUser } from "../actors/structures/hash-user";
import { RehashWatch } from "../actors/structures/rehash-watch";
import { SECOND } from "../common/time";
import { hashTableOf, valueAt } from "../engine/inspect/structures";
import type { StepEvent } from "../engine/trace";
import { RedisProcess } from "../sim/process";
import { choice, dial } from "./knobs";
import type { Scenario } from "./scenario";

const DURATION = 64 * SECOND;
/** No variant sends more commands than this for each field. */
const BEATS_PER_FIELD = 2;

/** One hash resizes under a client that checks its fields. Cron leaves a value's table alone. */
export const scenario: Scenario<"fields" | "meanwhile"> = {
  variants: ["grow", "shrink", "scan"],
  defaultVariant: "grow",
  knobs: {
    fields: dial(4096, [8, 16, 32, 256, 4096, 65_536], { live: false }),
    meanwhile: choice(["grows", "shrinks"], { live: false, onlyIn: ["scan"] }),
  },
  readableKnobs: { fields: 16 },
  panels: ["inspector", "keys", "loop"],
  results: [
    "missedKeys",
    "checkedKeys",
    "repeatedKeys",
    "rehashes",
    "commandsMidRehash",
    "mostEntriesMoved",
  ],
  speed: SECOND,
  duration: () => DURATION,

  start({ sim, variant, knobs, recorder }) {
    const config = { "hash-max-listpack-entries": 0, "enable-debug-command": "yes" } as const;
    const redis = new RedisProcess(sim, { config });
    const client = new Demonstrator(redis, recorder, DURATION / (BEATS_PER_FIELD * knobs.fields));
    const user = new HashUser(client, sim.random.stream("reads"), knobs.fields);
    const watch = new RehashWatch(() => hashTableOf(valueAt(redis.server, HASH_KEY)), client);
    if (variant === "scan")
      spawn(knobs.meanwhile ? user.scanWhileShrinking() : user.scanWhileGrowing());
    else spawn(variant === "grow" ? user.grow() : user.shrink());

    const ran = ({ step }: StepEvent, name: string): boolean =>
      step.name === "execute" && step.argv[0] === name;
    return {
      redis,
      moments: {
        "first-command": ({ step }) => step.name === "execute" && client.shown > 0,
        "rehash-starts": () => watch.target !== undefined,
        "read-mid-rehash": (event) => ran(event, "HGET") && watch.target !== undefined,
        "scan-mid-rehash": (event) => ran(event, "HSCAN") && watch.target !== undefined,
        "rehash-ends": () => watch.rehashes > 0 && !watch.target,
        "scan-ends": () => user.scanEnded,
      },
      metrics: () => ({
        missedKeys: user.missed,
        checkedKeys: user.checked,
        repeatedKeys: user.repeated,
        rehashes: watch.rehashes,
        commandsMidRehash: watch.commandsMidRehash,
        mostEntriesMoved: watch.mostMoved,
      }),
    };
  },
};
