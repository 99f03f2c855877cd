// The shape of each explanation. Its words are in the catalogues, at <scenario>.guide.<step>.<text>.
import { MICROSECOND, MILLISECOND, SECOND } from "../../../common/time";
import type { Action } from "../../../lab/protocol";
import type { PlaceChange } from "../routing/place-context";
import { SAMPLE_DATA } from "./sample-data";

/** A button. It goes to a place, then acts on the transport, then types into the console. */
export interface Invitation {
  readonly kind: "invite";
  readonly text: string;
  readonly primary?: boolean;
  readonly go?: PlaceChange;
  readonly act?: readonly Action[];
  readonly run?: string;
}

export type Block =
  /** `try` sets the reader a task; `note` is an aside, such as how later versions differ. */
  | { readonly kind: "say" | "try" | "note"; readonly text: string }
  | { readonly kind: "command"; readonly run: string }
  | Invitation;

export interface Step {
  readonly id: string;
  readonly blocks: readonly Block[];
}

const say = (text: string): Block => ({ kind: "say", text });
const command = (run: string): Block => ({ kind: "command", run });
const invite = (text: string, effect: Omit<Invitation, "kind" | "text">): Block => ({
  kind: "invite",
  text,
  ...effect,
});
const step = (id: string, ...blocks: Block[]): Step => ({ id, blocks });

const BODY = say("body");
const THEN = say("then");
const TRY: Block = { kind: "try", text: "try" };
const NOTE: Block = { kind: "note", text: "note" };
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
]);

export function stepsOf(scenario: string): readonly Step[] {
  return guides.get(scenario) ?? [];
}
