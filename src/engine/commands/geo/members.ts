import { upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { distanceBetween } from "../../structures/geo/distance";
import { geohashText, type Position, scoreAt } from "../../structures/geo/geohash";
import { SortedSetValue } from "../../values/sorted-set";
import type { Argv, CommandDefinition } from "../definition";
import { syntaxError } from "../errors";
import { keyAt } from "../key-specs";
import { zadd } from "../sorted-set/add";
import {
  distanceReply,
  locate,
  parsePosition,
  parseUnit,
  positionReply,
  UNIT_SYNTAX,
} from "./measures";

const ADD_OPTIONS = ["NX", "XX", "CH"];

export const memberCommands: readonly CommandDefinition[] = [
  {
    name: "GEOADD",
    summary: "Put named places in a sorted set, with each position packed into the score.",
    since: "3.2.0",
    syntax: "key [NX|XX] [CH] longitude latitude member [longitude latitude member ...]",
    arity: -5,
    flags: ["write", "denyoom"],
    keys: [keyAt(1, "RW update")],
    run: add,
  },
  {
    name: "GEODIST",
    summary: "Measure the way between two places over the Earth's surface.",
    since: "3.2.0",
    syntax: `key member1 member2 [${UNIT_SYNTAX}]`,
    arity: -4,
    flags: ["readonly"],
    keys: [keyAt(1, "RO access")],
    run({ db }, argv) {
      if (argv.length > 5) throw syntaxError();
      const metres = parseUnit(argv.at(4) ?? "m");
      const zset = db.lookupRead(argv[1], SortedSetValue);
      const [from, to] = [locate(zset, argv[2]), locate(zset, argv[3])];
      return from && to ? distanceReply(distanceBetween(from, to) / metres) : null;
    },
  },
  lookupCommand("GEOPOS", "Read the longitude and latitude of places.", (position) =>
    position ? positionReply(position) : reply.nullArray,
  ),
  lookupCommand("GEOHASH", "Spell the positions of places as standard geohashes.", (position) =>
    position ? geohashText(position) : null,
  ),
];

function lookupCommand(
  name: string,
  summary: string,
  describe: (position: Position | undefined) => Reply,
): CommandDefinition {
  return {
    name,
    summary,
    since: "3.2.0",
    syntax: "key member [member ...]",
    arity: -2,
    flags: ["readonly"],
    keys: [keyAt(1, "RO access")],
    run({ db }, argv) {
      const zset = db.lookupRead(argv[1], SortedSetValue);
      return argv.slice(2).map((member) => describe(locate(zset, member)));
    },
  };
}

/** GEOADD turns itself into a ZADD, which is also what the AOF and subscribers see. */
function add(client: Client, argv: Argv): Reply {
  const rewritten = ["zadd", argv[1]];
  let at = 2;
  // Digits and signs sort below letters, so a longitude ends the loop at once.
  while (at < argv.length && argv[at] >= "A" && ADD_OPTIONS.includes(upperCase(argv[at]))) {
    rewritten.push(argv[at++]);
  }
  const options = argv.slice(2, at).map(upperCase);
  const contradict = options.includes("NX") && options.includes("XX");
  if (contradict || (argv.length - at) % 3 !== 0) throw syntaxError();
  for (; at < argv.length; at += 3) {
    rewritten.push(String(scoreAt(parsePosition(argv, at))), argv[at + 2]);
  }
  const dirtyBefore = client.server.dirty;
  const outcome = zadd(client, rewritten);
  if (client.server.dirty > dirtyBefore) client.propagateAs = rewritten;
  return outcome;
}
