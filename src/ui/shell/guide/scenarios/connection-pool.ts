import { MILLISECOND } from "../../../../common/time";
import { BODY, code, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const replay = replayOn("pool");
const SLOWED = 10 * MILLISECOND;
const FULL = {
  ...{ rate: 50_000, maxTotal: 64, maxIdle: 64, minIdle: 64 },
  ...{ nodes: 1, maxclients: 10_000, tuned: 0, warmUp: 0, report: 0 },
};

const connectionPool = [
  step("borrow", BODY, replay("play", SLOWED, { variant: "undersized" }), THEN, code("execute")),
  step(
    "size",
    BODY,
    replay("compare", SLOWED, { variant: "undersized", beside: "sized", knobs: FULL }),
    TRY,
    NOTE,
  ),
  step(
    "idle",
    BODY,
    replay("compare", SLOWED, { variant: "cold", beside: "sized", knobs: FULL }),
    THEN,
    replay("churn", SLOWED, { variant: "sized", knobs: { ...FULL, maxIdle: 4 } }, false),
    NOTE,
  ),
  step(
    "nodes",
    BODY,
    replay("play", SLOWED, { variant: "sized", knobs: { ...FULL, nodes: 4, maxclients: 200 } }),
    THEN,
    command("INFO clients"),
    TRY,
  ),
  step(
    "blocked",
    BODY,
    replay("compare", SLOWED, { variant: "sized", beside: "blocked-server", knobs: FULL }),
    replay(
      "larger",
      SLOWED,
      { variant: "blocked-server", knobs: { ...FULL, maxTotal: 256, maxIdle: 256, minIdle: 256 } },
      false,
    ),
    THEN,
    command("SLOWLOG GET 1"),
  ),
];

export default { "connection-pool": connectionPool };
