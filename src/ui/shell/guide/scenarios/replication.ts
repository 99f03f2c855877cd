import { SECOND } from "../../../../common/time";
import { BODY, code, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const replay = replayOn("replication");
const knobs = { replicas: 1, wait: 0, backlog: 128 * 1024 };
const variant = "short-outage";

const replication = [
  step(
    "join",
    BODY,
    replay("play", SECOND / 2, { variant, knobs }),
    THEN,
    command("INFO replication"),
    NOTE,
  ),
  step(
    "backlog",
    BODY,
    replay("compare", SECOND, { variant, beside: "long-outage", knobs }),
    THEN,
    TRY,
  ),
  step("id", BODY, replay("compare", SECOND, { variant, beside: "new-id", knobs }), NOTE),
  step(
    "promotion",
    BODY,
    replay("play", SECOND, { variant, knobs: { ...knobs, replicas: 2 } }),
    TRY,
    command("ROLE"),
  ),
  step(
    "wait",
    BODY,
    code("placeOrder"),
    replay("play", SECOND, { variant, knobs: { ...knobs, wait: 1 } }),
    TRY,
    NOTE,
  ),
];

export default { replication };
