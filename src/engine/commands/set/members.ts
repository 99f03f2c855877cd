import type { Bytes } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import { Dict } from "../../structures/dict";
import { SetValue } from "../../values/set";
import type { CommandDefinition } from "../definition";
import { wrongType } from "../errors";
import { keyAt } from "../key-specs";
import { removeNamed } from "../remove-named";
import { matchesScan, parseCursor, parseScanOptions, scanDict, scanReply } from "../scan";

export const memberCommands: readonly CommandDefinition[] = [
  {
    name: "SADD",
    summary: "Put members in a set, and count those that were new.",
    since: "1.0.0",
    syntax: "key member [member ...]",
    arity: -3,
    flags: ["write", "denyoom", "fast"],
    keys: [keyAt(1, "RW insert")],
    run({ db, server }, argv) {
      const key = argv[1];
      const set = db.lookupWrite(key, SetValue) ?? createSet(db, key, argv[2]);
      let added = 0;
      for (let i = 2; i < argv.length; i++) if (set.add(argv[i], server.config)) added++;
      if (added > 0) db.changed(key, Notify.Set, "sadd", added);
      return added;
    },
  },
  {
    name: "SREM",
    summary: "Take members out of a set, and count those that were there.",
    since: "1.0.0",
    syntax: "key member [member ...]",
    arity: -3,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW delete")],
    run: removeNamed(SetValue, Notify.Set, "srem", (set, member) => set.remove(member)),
  },
  {
    name: "SMOVE",
    summary: "Carry one member from a set to another in a single step.",
    since: "1.0.0",
    syntax: "source destination member",
    arity: 4,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW access delete"), keyAt(2, "RW insert")],
    run({ db, server }, [, sourceKey, destinationKey, member]) {
      const source = db.lookupWrite(sourceKey);
      const existing = db.lookupWrite(destinationKey);
      // With no source, the destination's type is never checked.
      if (!source) return 0;
      if (!(source instanceof SetValue)) throw wrongType();
      if (existing && !(existing instanceof SetValue)) throw wrongType();
      if (source === existing) return Number(source.has(member));
      if (!source.remove(member)) return 0;
      db.changed(sourceKey, Notify.Set, "srem");
      db.deleteIfEmpty(sourceKey, source);
      const destination = existing ?? createSet(db, destinationKey, member);
      if (destination.add(member, server.config)) db.changed(destinationKey, Notify.Set, "sadd");
      return 1;
    },
  },
  {
    name: "SISMEMBER",
    summary: "Say whether a set holds a member.",
    since: "1.0.0",
    syntax: "key member",
    arity: 3,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO")],
    run: ({ db }, argv) => (db.lookupRead(argv[1], SetValue)?.has(argv[2]) ? 1 : 0),
  },
  {
    name: "SMISMEMBER",
    summary: "Say, for each of several members, whether a set holds it.",
    since: "6.2.0",
    syntax: "key member [member ...]",
    arity: -3,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO access")],
    run({ db }, argv) {
      const set = db.lookupRead(argv[1], SetValue);
      return argv.slice(2).map((member) => (set?.has(member) ? 1 : 0));
    },
  },
  {
    name: "SCARD",
    summary: "Count a set's members.",
    since: "1.0.0",
    syntax: "key",
    arity: 2,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO")],
    run: ({ db }, argv) => db.lookupRead(argv[1], SetValue)?.length ?? 0,
  },
  {
    name: "SMEMBERS",
    summary: "List a whole set, in no promised order.",
    since: "1.0.0",
    syntax: "key",
    arity: 2,
    flags: ["readonly"],
    tips: ["nondeterministic_output_order"],
    keys: [keyAt(1, "RO access")],
    run: ({ db }, argv) => reply.set(db.lookupRead(argv[1], SetValue)?.members() ?? []),
  },
  {
    name: "SSCAN",
    summary: "Walk through a set a few members at a time.",
    since: "2.8.0",
    syntax: "key cursor [MATCH pattern] [COUNT count]",
    arity: -3,
    flags: ["readonly"],
    tips: ["nondeterministic_output"],
    keys: [keyAt(1, "RO access")],
    run({ db }, argv) {
      const start = parseCursor(argv[2]);
      const set = db.lookupRead(argv[1], SetValue);
      if (!set) return scanReply(0, []);
      const options = parseScanOptions(argv);
      if (set.structure instanceof Dict) {
        const { cursor, entries } = scanDict(set.structure, start, options);
        const members = entries.map(({ key }) => key);
        return scanReply(cursor, members);
      }
      const members = set.members().filter((member) => matchesScan(options, member));
      return scanReply(0, members);
    },
  },
];

function createSet(db: Database, key: Bytes, firstMember: Bytes): SetValue {
  return db.add(key, SetValue.suitedTo(firstMember, db.server.environment));
}
