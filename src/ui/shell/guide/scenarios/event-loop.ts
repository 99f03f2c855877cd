import { MICROSECOND, MILLISECOND } from "../../../../common/time";
import { BODY, command, invite, NOTE, playAt, step, THEN, TRY } from "../blocks";

const SLOW_MOTION = playAt(20 * MICROSECOND);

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

export default { reactor, "io-threads": ioThreads };
