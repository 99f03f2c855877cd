import { GROUPS } from "./groups";
import { type Command, range } from "./workload";

export interface Load {
  readonly name: string;
  readonly setup?: readonly Command[];
  /** redis-benchmark puts a random number in the place of `__rand_int__`. */
  readonly command: Command;
  /** A command that both servers must answer alike afterwards. */
  readonly check: Command;
  /** Real Redis lacks the command, so there is nothing to compare with. */
  readonly needsModule?: boolean;
}

const ANY = "__rand_int__";
const LARGE = "x".repeat(16 * 1024);
const HUNDRED = range(100).map((i) => `member-${i}`);
const reading = (...command: Command): Pick<Load, "command" | "check"> => ({
  command,
  check: command,
});
const SOME_NUMBER = "000000000001";

/** redis-benchmark's own tests, and large values. */
export const BASIC_LOADS: readonly Load[] = [
  { name: "GET", setup: [["SET", "k", "value"]], ...reading("GET", "k") },
  { name: "SET", command: ["SET", `key:${ANY}`, "value"], check: ["TYPE", `key:${SOME_NUMBER}`] },
  { name: "INCR", command: ["INCR", "n"], check: ["OBJECT", "ENCODING", "n"] },
  { name: "LPUSH", command: ["LPUSH", "list", "value"], check: ["LRANGE", "list", 0, 9] },
  { name: "SADD", command: ["SADD", "set", `m${ANY}`], check: ["OBJECT", "ENCODING", "set"] },
  { name: "HSET", command: ["HSET", "hash", ANY, "value"], check: ["HGET", "hash", SOME_NUMBER] },
  { name: "ZADD", command: ["ZADD", "z", ANY, `m${ANY}`], check: ["OBJECT", "ENCODING", "z"] },
  {
    name: "LRANGE of 100",
    setup: [["RPUSH", "list", ...HUNDRED]],
    ...reading("LRANGE", "list", 0, 99),
  },
  { name: "SET 16 kB", command: ["SET", "k", LARGE], check: ["GET", "k"] },
  { name: "GET 16 kB", setup: [["SET", "k", LARGE]], ...reading("GET", "k") },
];

export const GROUP_LOADS: readonly Load[] = GROUPS.map(({ name, setup, command }) => ({
  name,
  setup,
  ...reading(...command),
  needsModule: command[0].startsWith("bf."),
}));

export const CLUSTER_LOADS: readonly Load[] = [30, 300].map((length) => ({
  name: `cluster: CLUSTER KEYSLOT, ${length}`,
  ...reading("CLUSTER", "KEYSLOT", "k".repeat(length)),
}));

/** A Sentinel that watches nothing has nothing to list. */
export const SENTINEL_LOADS: readonly Load[] = [
  { name: "sentinel: SENTINEL MASTERS", ...reading("SENTINEL", "MASTERS") },
];
