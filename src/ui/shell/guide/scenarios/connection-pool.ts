import { MILLISECOND } from "../../../../common/time";
import type { Knobs } from "../../../../lab/protocol";
import { BODY, code, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const replay = replayOn("pool");
const SLOWED = 10 * MILLISECOND;
const limits = (size: number): Knobs => ({ maxTotal: size, maxIdle: size, minIdle: size });
const FULL = { rate: 50_000, ...limits(64) };
const CROWDED = { ...FULL, nodes: 4, maxclients: 200 };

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
    replay("play", SLOWED, { variant: "sized", knobs: CROWDED }),
    THEN,
    command("INFO clients"),
    NOTE,
    replay("smaller", SLOWED, { variant: "sized", knobs: { ...CROWDED, ...limits(24) } }, false),
  ),
  step(
    "blocked",
    BODY,
    replay("compare", SLOWED, { variant: "sized", beside: "blocked-server", knobs: FULL }),
    replay(
      "larger",
      SLOWED,
      { variant: "blocked-server", knobs: { ...FULL, ...limits(256) } },
      false,
    ),
    THEN,
    command("SLOWLOG GET 1"),
  ),
];

export default { "connection-pool": connectionPool };
