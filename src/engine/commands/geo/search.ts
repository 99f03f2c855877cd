import { toInt64 } from "../../../common/numbers";
import type { Reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { compareScored } from "../../structures/score-order";
import { SortedSetValue } from "../../values/sorted-set";
import type { Argv, CommandDefinition } from "../definition";
import { keyAt, keysAfterWord } from "../key-specs";
import { storeResult } from "../store-result";
import { findMatches, type Match } from "./matches";
import { distanceReply, positionReply, UNIT_SYNTAX } from "./measures";
import { type Form, Query } from "./query";

const DETAILS = "[WITHCOORD] [WITHDIST] [WITHHASH]";
const AREA =
  "<FROMMEMBER member|FROMLONLAT longitude latitude> " +
  `<BYRADIUS radius <${UNIT_SYNTAX}>|BYBOX width height <${UNIT_SYNTAX}>> ` +
  "[ASC|DESC] [COUNT count [ANY]]";

export const searchCommands: readonly CommandDefinition[] = [
  {
    name: "GEOSEARCH",
    summary: "Find the places inside a circle or a box.",
    since: "6.2.0",
    syntax: `key ${AREA} ${DETAILS}`,
    arity: -7,
    flags: ["readonly"],
    keys: [keyAt(1, "RO access")],
    run: (client, argv) => search(client, argv, { area: "options", stores: false }),
  },
  {
    name: "GEOSEARCHSTORE",
    summary: "Store the places inside a circle or a box as a new sorted set.",
    since: "6.2.0",
    syntax: `destination source ${AREA} [STOREDIST]`,
    arity: -8,
    flags: ["write", "denyoom"],
    keys: [keyAt(1, "OW update"), keyAt(2, "RO access")],
    run: (client, argv) => search(client, argv, { area: "options", stores: true }),
  },
  radiusCommand("GEORADIUS", { area: "position", stores: true }),
  radiusCommand("GEORADIUS_RO", { area: "position", stores: false }),
  radiusCommand("GEORADIUSBYMEMBER", { area: "member", stores: true }),
  radiusCommand("GEORADIUSBYMEMBER_RO", { area: "member", stores: false }),
];

function radiusCommand(name: string, form: Form): CommandDefinition {
  const { stores } = form;
  const byMember = form.area === "member";
  const centre = byMember ? "member" : "longitude latitude";
  const firstOption = byMember ? 5 : 6;
  const storeWords = stores ? ["STORE", "STOREDIST"] : [];
  const successors = stores ? "`GEOSEARCH` and `GEOSEARCHSTORE`" : "`GEOSEARCH`";
  const options = byMember ? "`BYRADIUS` and `FROMMEMBER` arguments" : "`BYRADIUS` argument";
  return {
    name,
    summary: `${stores ? "Find or store" : "Find"} the places within a distance of a ${form.area}.`,
    since: stores ? "3.2.0" : "3.2.10",
    syntax: [
      `key ${centre} radius <${UNIT_SYNTAX}> ${DETAILS} [COUNT count [ANY]] [ASC|DESC]`,
      ...storeWords.map((word) => `[${word} key]`),
    ].join(" "),
    arity: -firstOption,
    flags: stores ? ["write", "denyoom"] : ["readonly"],
    keys: [
      keyAt(1, "RO access"),
      ...storeWords.map((word) =>
        keysAfterWord(word, firstOption, "OW update", { last: 0, limit: 0 }),
      ),
    ],
    deprecated: { since: "6.2.0", replacedBy: `${successors} with the ${options}` },
    run: (client, argv) => search(client, argv, form),
  };
}

function search({ db, server }: Client, argv: Argv, form: Form): Reply {
  const byOptions = form.area === "options";
  const zset = db.lookupRead(argv[byOptions && form.stores ? 2 : 1], SortedSetValue);
  const query = new Query(form, argv, zset);
  const matches = zset ? findMatches(zset.ranking, query, server.environment.meter) : [];
  const unit = query.shape?.metres ?? 1;
  if (query.destination === undefined) return matches.map((match) => describe(match, query, unit));

  const entries = matches
    .map(({ member, score, metres }) => ({
      member,
      score: query.storesDistance ? metres / unit : score,
    }))
    .sort(compareScored);
  const result = SortedSetValue.fromSorted(entries, server.environment, server.config);
  // Unlike the other STORE commands, these count every member as a change.
  server.dirty += Math.max(0, result.length - 1);
  const event = byOptions ? "geosearchstore" : "georadiusstore";
  return storeResult(db, query.destination, result, Notify.SortedSet, event);
}

function describe({ member, score, position, metres }: Match, query: Query, unit: number): Reply {
  if (!query.hasDetails) return member;
  const items: Reply[] = [member];
  if (query.withDistance) items.push(distanceReply(metres / unit));
  if (query.withHash) items.push(toInt64(BigInt(Math.trunc(score))) ?? null);
  if (query.withPosition) items.push(positionReply(position));
  return items;
}
