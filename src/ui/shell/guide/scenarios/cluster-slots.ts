import { SECOND } from "../../../../common/time";
import { BODY, code, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const replay = replayOn("slots");
const knobs = { masters: 3, tags: 0, copies: 0 };

const clusterSlots = [
  step(
    "hash",
    BODY,
    replay("play", SECOND, { variant: "routing", knobs }),
    THEN,
    command("CLUSTER KEYSLOT user:7:name"),
  ),
  step(
    "tags",
    BODY,
    command("MGET user:7:name user:7:cart"),
    TRY,
    code("showAccount"),
    replay("play", SECOND, { variant: "routing", knobs: { ...knobs, tags: 1 } }),
  ),
  step(
    "move",
    BODY,
    replay("play", SECOND, { variant: "reshard", knobs }),
    THEN,
    code("moveSlot"),
    NOTE,
  ),
  step(
    "hot",
    BODY,
    replay("three", SECOND, { variant: "hot-key", knobs }),
    replay("nine", SECOND, { variant: "hot-key", knobs: { ...knobs, masters: 9 } }, false),
    THEN,
    code("showHeadline"),
    TRY,
  ),
];

export default { "cluster-slots": clusterSlots };
