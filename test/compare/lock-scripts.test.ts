import { FENCED, READ, REENTRANT, WRITE } from "../../src/actors/locks/scripts";
import { compareGenerated, type Dice, masked, unordered } from "../support/compare";

/** Leases are whole hours, so that the time that the test takes rounds away. */
const HOUR = 3_600_000;
const inHours = (value) =>
  typeof value === "number" && value > HOUR / 2 ? `${Math.round(value / HOUR)} h` : value;

function step(dice: Dice) {
  const [name, scripts, suffix] = dice.pick([
    ["plain", REENTRANT, ""],
    ["fenced", FENCED, ""],
    ["shared", READ, ""],
    ["shared", WRITE, ":write"],
  ]);
  const script =
    scripts[dice.pick(["acquire", "acquire", "renew", "release", "release", "release"])];
  const owner = dice.pick(["A:1", "B:1"]);
  const lease = dice.between(1, 3) * HOUR;
  return [
    masked(["EVAL", script, 2, name, `${name}-other`, owner + suffix, lease], inHours),
    ["HGETALL", name],
    masked(["PTTL", name], inHours),
    masked(["PTTL", `{${name}}:${owner}:rwlock_timeout:1`], inHours),
    unordered("KEYS *"),
    ...(dice.chance(0.03) ? [["DEL", name]] : []),
  ];
}

compareGenerated("Redisson's protocol", { seeds: 2, length: 600 }, step);
