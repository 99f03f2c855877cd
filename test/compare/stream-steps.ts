import { isArrayReply, isTagged, type Reply } from "../../src/common/resp/reply";
import { type Command, type Dice, masked, type Step } from "../support/compare";

export const KEYS = ["s", "t"];
const GROUPS = ["g", "h"];
const CONSUMERS = ["ada", "bo", ""];
const TOP = "18446744073709551615";
const ODD_IDS = [
  ...["-", "+", "$", ">", "*", "0", "0-0", "0-*", "", "x", "1-", "-1", "1--1", "1--0", "1-2-3"],
  ...[
    "(",
    "(-",
    "(0-0",
    "(0",
    `(${TOP}-${TOP}`,
    "007-01",
    "+5",
    " 5",
    "5 ",
    "18446744073709551616",
  ],
];
const ODD_NUMBERS = ["-1", "0", "x", "", "9223372036854775807", "9223372036854775808"];
const FIELDS = [["f"], ["f"], ["f"], ["f", "g"], ["12"], ["g", "f", "g"]];

/** The two clocks differ a little, so a Unix time of this century is only shown as one. */
export function withoutTimes(value: Reply): unknown {
  if (isArrayReply(value)) return value.map(withoutTimes);
  if (isTagged(value) && "items" in value) return { [value.kind]: value.items.map(withoutTimes) };
  return typeof value === "number" && value > 1e12 && value < 4e12 ? "time" : value;
}

export function fullInfo(key: string, ...options: (string | number)[]): Step {
  return masked(["XINFO", "STREAM", key, "FULL", ...options], withoutTimes);
}

/** Rows of XPENDING and XINFO CONSUMERS, without the idle time at `index`. */
function withoutIdle(command: Command, index: number): Step {
  const cells = (row: Reply) => (isTagged(row) && "items" in row ? row.items : (row as Reply[]));
  return masked(command, (rows) =>
    (rows as Reply[]).map((row) => cells(row).filter((_, at) => at !== index)),
  );
}

/** Commands whose ids climb, as a real stream's do, with `scale` milliseconds to a step. */
export function streamSteps(dice: Dice, scale = 1n) {
  let tick = 1;
  const ms = (step: number) => BigInt(Math.max(step, 0)) * scale;
  const near = () => ms(tick - dice.below(dice.pick([4, 20, 80])));
  const odd = <Usual>(usual: Usual, odds: string[]) =>
    dice.chance(0.03) ? dice.pick(odds) : usual;
  const id = () => odd(dice.chance(0.5) ? `${near()}` : `${near()}-${dice.below(2)}`, ODD_IDS);
  const ids = () => dice.many(1, 5, id);
  const bound = (end: string) => dice.pick([end, id(), id(), `(${id()}`]);
  const count = () => odd(dice.below(8), ODD_NUMBERS);
  const key = () => odd(dice.pick(KEYS), ["text", "none"]);
  const group = () => odd(dice.pick(GROUPS), ["none"]);
  const consumer = () => dice.pick(CONSUMERS);
  const idle = () => odd(dice.pick([0, 0, 0, 1e13]), ["-1", "x"]);
  const junk = () => dice.maybe(0.02, dice.pick(["junk", "COUNT", "LIMIT", "NOACK", "MKSTREAM"]));
  const value = () => dice.pick(["v", "-7", "70000", "", dice.bytes(dice.pick([3, 70, 300]))]);
  const entriesRead = () => dice.maybe<string | number>(0.3, "ENTRIESREAD", count());

  function trim() {
    const operator = dice.pick([[], ["="], ["~"], ["~"]]);
    const threshold = dice.chance(0.5)
      ? ["MAXLEN", ...operator, odd(dice.below(50), ODD_NUMBERS)]
      : ["minid", ...operator, id()];
    const limit = dice.chance(operator[0] === "~" ? 0.4 : 0.03) ? ["LIMIT", count()] : [];
    return [...threshold, ...limit];
  }

  function add() {
    tick += dice.below(2);
    const wanted = dice.pick([`${ms(tick)}-*`, `${ms(tick)}-*`, `${ms(tick)}-${dice.below(3)}`]);
    return [
      ...["XADD", key(), ...dice.maybe(0.05, "NOMKSTREAM"), ...dice.maybe(0.05, ...trim())],
      odd(wanted, ["-", "0-0", "0-*", "x", "1-", "-*", "1-2-*", "$"]),
      ...dice.pick(FIELDS).flatMap((field) => [field, value()]),
      ...dice.maybe(0.01, "odd"),
    ];
  }

  function streams(cursor: () => string) {
    const keys = dice.many(1, 2, key);
    const limit = dice.maybe<string | number>(0.7, "COUNT", count());
    return [...limit, ...junk(), "STREAMS", ...keys, ...keys.map(cursor), ...junk()];
  }

  const readGroup = () => [
    ...["XREADGROUP", "GROUP", group(), consumer(), ...dice.maybe(0.15, "NOACK")],
    ...streams(() => (dice.chance(0.7) ? ">" : id())),
  ];
  const range = (name: string, from: string, to: string) => [
    ...[name, key(), bound(from), bound(to)],
    ...dice.maybe<string | number>(0.6, "count", count()),
    ...junk(),
  ];
  const claim = () => [
    ...["XCLAIM", key(), group(), consumer(), idle(), ...ids()],
    ...dice.maybe(0.2, "TIME", odd("1000", ODD_NUMBERS)),
    ...dice.maybe<string | number>(0.2, "RETRYCOUNT", count()),
    ...dice.maybe(0.3, "FORCE"),
    ...dice.maybe(0.4, "JUSTID"),
    ...dice.maybe(0.2, "LASTID", id()),
    ...junk(),
  ];
  const autoClaim = () => [
    ...["XAUTOCLAIM", key(), group(), consumer(), idle(), bound("-")],
    ...dice.maybe<string | number>(0.7, "COUNT", count()),
    ...dice.maybe(0.4, "JUSTID"),
    ...junk(),
  ];
  const listPending = () => [
    ...["XPENDING", key(), group(), ...dice.maybe<string | number>(0.2, "IDLE", idle())],
    ...[bound("-"), bound("+"), count(), ...dice.maybe(0.4, consumer()), ...junk()],
  ];
  const setId = () => [
    ...["XSETID", key(), id()],
    ...dice.maybe<string | number>(0.3, "ENTRIESADDED", odd(dice.below(99), ODD_NUMBERS)),
    ...dice.maybe(0.3, "MAXDELETEDID", id()),
    ...junk(),
  ];
  const cursor = () => [key(), group(), dice.pick(["$", "0", id()]), ...entriesRead(), ...junk()];

  const rare: (() => Step)[] = [
    () => ["XGROUP", "DESTROY", key(), group()],
    () => ["XGROUP", "DELCONSUMER", key(), group(), consumer()],
    () => ["XGROUP", "CREATECONSUMER", key(), group(), consumer()],
    () => ["XGROUP", "SETID", ...cursor()],
    () => ["XTRIM", key(), ...trim(), ...junk()],
    () => ["XTRIM", key(), ...trim(), ...dice.maybe(0.1, ...trim())],
    () => ["COPY", dice.pick(KEYS), dice.pick(KEYS), ...dice.maybe(0.3, "REPLACE")],
    () => (dice.chance(0.2) ? ["DEL", key()] : "SET text plain"),
    setId,
  ];
  const usual: (() => Step)[] = [
    ...[add, add, add, add, add, add, readGroup, readGroup, claim, autoClaim],
    () => dice.pick(rare)(),
    () => ["XDEL", key(), ...dice.many(1, 2, id)],
    () => ["XACK", key(), group(), ...ids()],
    () => ["XGROUP", "CREATE", ...cursor(), ...dice.maybe(0.3, "MKSTREAM")],
    () => dice.pick([range("XRANGE", "-", "+"), range("XREVRANGE", "+", "-")]),
    () => ["XREAD", ...streams(id)],
    () => dice.pick([["XPENDING", key(), group()], withoutIdle(listPending(), 2)]),
    () => dice.pick([["XLEN", key()], withoutIdle(["XINFO", "CONSUMERS", key(), group()], 5)]),
    () => ["XINFO", dice.pick(["GROUPS", "STREAM"]), key(), ...junk()],
    () => fullInfo(key(), ...dice.maybe<string | number>(0.5, "COUNT", count())),
    () => ["MEMORY", "USAGE", dice.pick(KEYS), "SAMPLES", 0],
  ];
  return () => dice.pick(usual)();
}
