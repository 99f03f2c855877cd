import { type Bytes, lowerCase } from "../../../common/bytes";
import { randomEntry } from "../../structures/dict-sampling";
import type { CommandDefinition } from "../definition";
import { matchesWithinLimit, parseCursor, parseScanOptions, scanDict, scanReply } from "../scan";
import { typeOf } from "./keys";

const PAUSED_TRIES = 100;

export const listingCommands: readonly CommandDefinition[] = [
  {
    name: "KEYS",
    summary: "List every key that matches a pattern, while all other clients wait.",
    since: "1.0.0",
    syntax: "pattern",
    arity: 2,
    flags: ["readonly"],
    acl: ["dangerous"],
    tips: ["request_policy:all_shards", "nondeterministic_output_order"],
    run({ db }, [, pattern]) {
      const found: Bytes[] = [];
      db.values.forEach(({ key }) => {
        // A dead key is hidden but left in place: the walk must not change the table.
        if ((pattern === "*" || matchesWithinLimit(pattern, key)) && !db.isExpired(key))
          found.push(key);
      });
      return found;
    },
  },
  {
    name: "SCAN",
    summary: "List keys a few at a time, going on from a cursor.",
    since: "2.8.0",
    syntax: "cursor [MATCH pattern] [COUNT count] [TYPE type]",
    arity: -2,
    flags: ["readonly", "touches_arbitrary_keys"],
    tips: ["nondeterministic_output", "request_policy:special"],
    run({ db }, argv) {
      const start = parseCursor(argv[1]);
      const options = parseScanOptions(argv, { ofKeyspace: true });
      const type = options.type && lowerCase(options.type);
      const { cursor, entries } = scanDict(db.values, start, options);
      const found: Bytes[] = [];
      for (const { key } of entries) {
        if ((type === undefined || lowerCase(typeOf(db, key)) === type) && !db.expireOrHide(key))
          found.push(key);
      }
      return scanReply(cursor, found);
    },
  },
  {
    name: "RANDOMKEY",
    summary: "Pick one key of the database by chance.",
    since: "1.0.0",
    syntax: "",
    arity: 1,
    flags: ["readonly", "touches_arbitrary_keys"],
    tips: ["request_policy:all_shards", "nondeterministic_output"],
    run({ db }) {
      for (let tries = 1; db.values.size > 0; tries++) {
        const { key } = randomEntry(db.values);
        if (!db.expireOrHide(key)) return key;
        // A pause or a replica keeps dead keys stored, and there may be no others.
        const mayAllBeDead = db.hidesExpired && db.deadlines.size === db.values.size;
        if (mayAllBeDead && tries === PAUSED_TRIES) return key;
      }
      return null;
    },
  },
];
