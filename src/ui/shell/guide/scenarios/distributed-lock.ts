import { SECOND } from "../../../../common/time";
import { BODY, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const replay = replayOn("locks");
const SPEED = 5 * SECOND;
const knobs = { work: 40, lease: 30, pause: 45, ownLease: 0, crashFirst: 0, pauseFirst: 0 };
const CRASH = { ...knobs, work: 20, crashFirst: 1 };

const distributedLock = [
  step(
    "expiry",
    BODY,
    replay("compare", SPEED, { variant: "setnx-expire", beside: "set-nx-px", knobs: CRASH }),
    THEN,
    command("DEL lock:seats"),
  ),
  step("lease", BODY, replay("play", SPEED, { variant: "set-nx-px", knobs }), THEN, TRY),
  step(
    "watchdog",
    BODY,
    replay("compare", SPEED, { variant: "watchdog", beside: "set-nx-px", knobs }),
    THEN,
    command("HGETALL lock:seats"),
    TRY,
  ),
  step(
    "fencing",
    BODY,
    replay("compare", 2 * SPEED, { variant: "paused-holder", beside: "fencing", knobs }),
    THEN,
    NOTE,
    replay("play", SPEED, { variant: "failover", knobs }, false),
  ),
  step(
    "readers",
    BODY,
    replay("play", SPEED, { variant: "read-write", knobs: { ...knobs, work: 20 } }),
    command("KEYS *"),
    NOTE,
  ),
];

export default { "distributed-lock": distributedLock };
