import { SECOND } from "../../../../common/time";
import { BODY, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const replay = replayOn("sharding");
const knobs = { servers: 3, points: 40 };

const clientSharding = [
  step("modulo", BODY, replay("play", SECOND, { variant: "modulo", knobs }), THEN),
  step(
    "ring",
    BODY,
    replay("compare", SECOND, { variant: "modulo", beside: "ring", knobs }),
    THEN,
    replay("single", SECOND, { variant: "ring", knobs: { ...knobs, points: 1 } }, false),
  ),
  step("slots", BODY, replay("compare", SECOND, { variant: "ring", beside: "slots", knobs }), NOTE),
  step("choose", BODY, TRY),
];

export default { "client-sharding": clientSharding };
