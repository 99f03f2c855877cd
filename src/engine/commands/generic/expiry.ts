import { asCString, type Bytes, upperCase } from "../../../common/bytes";
import { addInt64, type Int64, toInt64 } from "../../../common/numbers";
import { int64 } from "../arguments";
import {
  expireAt,
  invalidExpireTime,
  isInSeconds,
  isRelative,
  removeDeadline,
  type TimeForm,
  toDeadline,
} from "../deadlines";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { keyAt } from "../key-specs";

const NO_KEY = -2;
const NO_DEADLINE = -1;

const TIME_ARGUMENTS = {
  EX: "seconds",
  PX: "milliseconds",
  EXAT: "unix-time-seconds",
  PXAT: "unix-time-milliseconds",
};

const CONDITIONS = ["NX", "XX", "GT", "LT"];

export const expiryCommands: readonly CommandDefinition[] = [
  setter("EXPIRE", "1.0.0", "EX", "Make a key expire after so many seconds."),
  setter("PEXPIRE", "2.6.0", "PX", "Make a key expire after so many milliseconds."),
  setter("EXPIREAT", "1.2.0", "EXAT", "Make a key expire at a Unix time in seconds."),
  setter("PEXPIREAT", "2.6.0", "PXAT", "Make a key expire at a Unix time in milliseconds."),
  getter("TTL", "1.0.0", "EX", "Tell how many seconds a key has left."),
  getter("PTTL", "2.6.0", "PX", "Tell how many milliseconds a key has left."),
  getter("EXPIRETIME", "7.0.0", "EXAT", "Tell when a key expires, in Unix seconds."),
  getter("PEXPIRETIME", "7.0.0", "PXAT", "Tell when a key expires, in Unix milliseconds."),
  {
    name: "PERSIST",
    summary: "Stop a key from expiring.",
    since: "2.2.0",
    syntax: "key",
    arity: 2,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW update")],
    run: (client, [, key]) => (client.db.lookupWrite(key) && removeDeadline(client, key) ? 1 : 0),
  },
];

/** Redis: expireGenericCommand, expire.c. */
function setter(name: string, since: string, form: TimeForm, summary: string): CommandDefinition {
  return {
    name,
    summary,
    since,
    syntax: `key ${TIME_ARGUMENTS[form]} [NX|XX|GT|LT]`,
    arity: -3,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW update")],
    run(client, argv) {
      const { db, server } = client;
      const key = argv[1];
      const options = argv.slice(3);
      const conditions = parseConditions(options);
      const deadline = toDeadline(int64(argv[2]), form, server.nowMs);
      if (deadline === undefined) throw invalidExpireTime(name.toLowerCase());
      if (!db.lookupWrite(key)) return 0;
      for (const condition of conditions)
        if (!holds(condition, db.deadline(key), deadline)) return 0;
      expireAt(client, key, deadline, options);
      return 1;
    },
  };
}

function parseConditions(options: Argv): readonly Bytes[] {
  if (options.length === 0) return options;
  const unknown = options.find((option) => !CONDITIONS.includes(upperCase(option)));
  if (unknown !== undefined) {
    throw new CommandError(`ERR Unsupported option ${asCString(unknown).replace(/[\r\n]+$/, "")}`);
  }
  const conditions = new Set(options.map(upperCase));
  if (conditions.has("NX") && conditions.size > 1) {
    throw new CommandError("ERR NX and XX, GT or LT options at the same time are not compatible");
  }
  if (conditions.has("GT") && conditions.has("LT")) {
    throw new CommandError("ERR GT and LT options at the same time are not compatible");
  }
  return [...conditions];
}

/** Having no deadline counts as having the latest of all. */
function holds(condition: Bytes, current: Int64 | undefined, proposed: Int64): boolean {
  if (current === undefined) return condition === "NX" || condition === "LT";
  if (condition === "GT") return proposed > current;
  return condition === "LT" ? proposed < current : condition === "XX";
}

/** Redis: ttlGenericCommand, expire.c. */
function getter(name: string, since: string, form: TimeForm, summary: string): CommandDefinition {
  return {
    name,
    summary,
    since,
    syntax: "key",
    arity: 2,
    flags: ["readonly", "fast"],
    tips: isRelative(form) ? ["nondeterministic_output"] : [],
    keys: [keyAt(1, "RO access")],
    run({ db, server }, [, key]) {
      if (!db.lookupWithoutTouch(key)) return NO_KEY;
      const deadline = db.deadline(key);
      if (deadline === undefined) return NO_DEADLINE;
      const time = isRelative(form) ? (addInt64(deadline, -server.nowMs) ?? 0) : deadline;
      return isInSeconds(form) ? nearestSecond(time) : time;
    },
  };
}

function nearestSecond(milliseconds: Int64): Int64 {
  const halfUp = addInt64(milliseconds, 500);
  if (typeof halfUp === "number") return (halfUp - (halfUp % 1000)) / 1000;
  return toInt64((BigInt(milliseconds) + 500n) / 1000n) ?? 0;
}
