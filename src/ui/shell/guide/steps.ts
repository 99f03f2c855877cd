// The shape of each explanation. Its words are in the catalogues, at <scenario>.guide.<step>.<text>.
import { MICROSECOND, MILLISECOND, SECOND } from "../../../common/time";
import type { Action } from "../../../lab/protocol";
import { BODY, command, invite, NOTE, type Step, step, THEN, TRY } from "./blocks";
import { aofFsync, aofRewrite, rdbSnapshot } from "./persistence-steps";
import { SAMPLE_DATA } from "./sample-data";

const playAt = (speed: number): Action[] => [{ type: "speed", speed }, { type: "play" }];
const SLOW_MOTION = playAt(20 * MICROSECOND);

const sandbox = [
  step(
    "welcome",
    BODY,
    invite("load", { primary: true, go: { panel: "keys" }, run: SAMPLE_DATA }),
    THEN,
    command('SET drink "green tea" EX 30'),
    command("GET drink"),
    NOTE,
  ),
  step(
    "encodings",
    BODY,
    command("SADD primes 2 3 5 7"),
    command("OBJECT ENCODING primes"),
    THEN,
    command("SADD primes eleven"),
    TRY,
    NOTE,
  ),
  step(
    "stepping",
    BODY,
    invite("send", {
      primary: true,
      go: { panel: "loop" },
      act: [{ type: "stepThrough", on: true }],
      run: "INCR visits",
    }),
    THEN,
    invite("resume", { act: [{ type: "stepThrough", on: false }, ...playAt(SECOND)] }),
    TRY,
  ),
  step("blocking", BODY, command("BLPOP jobs 0"), THEN, command('RPUSH jobs "boil water"'), TRY),
  step(
    "pubsub",
    BODY,
    command("SUBSCRIBE news"),
    THEN,
    command('PUBLISH news "tea is ready"'),
    TRY,
  ),
  step(
    "transaction",
    BODY,
    command("MULTI\nDECRBY stock 2\nINCRBY sold 2"),
    THEN,
    command("EXEC"),
    TRY,
  ),
];

const reactor = [
  step(
    "loop",
    BODY,
    THEN,
    invite("play", { primary: true, go: { panel: "loop" }, act: SLOW_MOTION }),
    NOTE,
  ),
  step("pattern", BODY, THEN, command("CLIENT LIST"), NOTE),
  step(
    "slow",
    BODY,
    invite("compare", {
      primary: true,
      go: { variant: "multiplexed", beside: "slow-command", panel: "throughput" },
      act: playAt(MILLISECOND),
    }),
    THEN,
    command("KEYS *:777"),
    command("SCAN 0 MATCH *:777 COUNT 100"),
    TRY,
  ),
  step(
    "batching",
    BODY,
    invite("hurry", {
      primary: true,
      go: { variant: "multiplexed", beside: undefined, knobs: { thinkTime: 0 }, panel: "loop" },
      act: SLOW_MOTION,
    }),
    TRY,
    NOTE,
  ),
];

const ioThreads = [
  step(
    "phases",
    BODY,
    invite("play", {
      primary: true,
      go: { variant: "reads-and-writes", panel: "threads" },
      act: SLOW_MOTION,
    }),
    THEN,
    command("CONFIG GET io-threads*"),
    NOTE,
  ),
  step(
    "cost",
    BODY,
    invite("single", {
      primary: true,
      go: { variant: "single", beside: undefined, panel: "threads" },
      act: SLOW_MOTION,
    }),
    THEN,
    NOTE,
  ),
  step(
    "gain",
    BODY,
    invite("compare", {
      primary: true,
      go: {
        variant: "single",
        beside: "reads-and-writes",
        knobs: { clients: 200 },
        panel: "throughput",
      },
      act: playAt(10 * MILLISECOND),
    }),
    THEN,
    TRY,
  ),
  step(
    "spinning",
    BODY,
    invite("crowd", {
      primary: true,
      go: {
        variant: "single",
        beside: "reads-and-writes",
        knobs: { threads: 8, cores: 2, clients: 200 },
        panel: "throughput",
      },
      act: playAt(10 * MILLISECOND),
    }),
    THEN,
    TRY,
    NOTE,
  ),
];

const guides = new Map<string, readonly Step[]>([
  ["sandbox", sandbox],
  ["reactor", reactor],
  ["io-threads", ioThreads],
  ["rdb-snapshot", rdbSnapshot],
  ["aof-fsync", aofFsync],
  ["aof-rewrite", aofRewrite],
]);

export function stepsOf(scenario: string): readonly Step[] {
  return guides.get(scenario) ?? [];
}
