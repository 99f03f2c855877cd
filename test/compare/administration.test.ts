// What a server says about itself, after generated traffic of every kind.
import { isTagged, type Reply } from "../../src/common/resp/reply";
import { compareGenerated, type Dice, masked, type Step, unordered } from "../support/compare";
import { bitmapSteps } from "./bitmap-steps";
import { clientLines } from "./client-masks";
import { genericStep } from "./generic-steps";
import { geoSteps } from "./geo-steps";
import { hyperLogLogSteps } from "./hyperloglog-steps";
import { stringCommand } from "./string-steps";

const SECTIONS = "clients stats commandstats errorstats latencystats keyspace replication all";
const COUNTED =
  /^(#|cmdstat_|latency_|errorstat_|db\d|keyspace_|pubsub|tracking_|maxmemory|role|evicted_|total_(commands|error))/;
const TIMES = /(?<=usec=|per_call=|avg_ttl=|p[\d.]+=)[\d.]+/g;

const SETTINGS = {
  "slowlog-max-len": ["0", "3", "128", "-1"],
  "slowlog-log-slower-than": ["0", "0", "-1", "x"],
  "latency-tracking": ["yes", "no", "maybe"],
  "latency-tracking-info-percentiles": ["50", "1 99.9", "", "101"],
  maxmemory: ["0", "1gb", "900MB", "lots"],
  "maxmemory-policy": ["allkeys-lru", "VOLATILE-TTL", "lru"],
  "notify-keyspace-events": ["", "KEA", "Kl$", "?"],
  databases: ["4"],
};

function traffic(dice: Dice): readonly Step[] {
  const key = () => dice.pick(["a", "b", "c"]);
  return dice.pick<(dice: Dice) => readonly Step[]>([
    ...[bitmapSteps, geoSteps, hyperLogLogSteps],
    () => [stringCommand(dice, key)],
    () => [genericStep(dice, key)],
    () => ["MULTI", `INCR ${key()}`, dice.pick(["GET", "NOSUCH", "LLEN a"]), "EXEC"],
  ])(dice);
}

/** Commands come in the order of a hash table, and their times are each server's own. */
function countsIn(info: Reply) {
  const text = isTagged(info) && "text" in info ? info.text : String(info);
  const lines = text.split("\r\n").filter((line) => COUNTED.test(line));
  return lines.map((line) => line.replace(TIMES, "")).sort();
}

function slowEntries(log: Reply) {
  return (log as Reply[][]).map(([id, , , ...rest]) => [id, ...rest]);
}

function question(dice: Dice): Step {
  const name = () => dice.pick(Object.keys(SETTINGS));
  const change = (setting: string) => [setting, dice.pick<string>(SETTINGS[setting])];
  const command = () => dice.pick(["get", "BITFIELD", "geoadd", "config|get", "nosuch"]);
  return dice.pick<Step>([
    masked(["INFO", ...dice.many(0, 3, () => dice.pick(SECTIONS.split(" ")))], countsIn),
    masked("INFO all", countsIn),
    ["CONFIG", "SET", ...dice.many(1, 2, name).flatMap(change)],
    unordered(["CONFIG", "GET", name(), dice.pick(["slowlog*", "latency-t*", "?"])], 2),
    dice.pick(["CONFIG RESETSTAT", "SLOWLOG RESET", "SLOWLOG LEN", "LATENCY LATEST", "DBSIZE"]),
    masked(["SLOWLOG", "GET", dice.between(-2, 4)], slowEntries),
    masked(["LATENCY", "HISTOGRAM", command()], (reply) =>
      JSON.stringify(reply).replace(/histogram_usec.*/, ""),
    ),
    ["CLIENT", ...dice.pick(["SETNAME ada", "GETNAME", "NO-EVICT on", "NO-EVICT off"]).split(" ")],
    clientLines("CLIENT INFO"),
    ["COMMAND", "GETKEYS", command(), ...dice.many(0, 4, () => dice.pick(["a", "1"]))],
  ]);
}

compareGenerated(
  "INFO, CONFIG, SLOWLOG, LATENCY and CLIENT amid traffic",
  { seeds: 2, length: 600, config: { "slowlog-log-slower-than": "0" } },
  (dice) => (dice.chance(0.7) ? traffic(dice) : [question(dice)]),
);
