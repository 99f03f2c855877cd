import { SECOND } from "../../../../common/time";
import { BODY, code, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const replay = replayOn("bloom");
const SMALL = { items: 20, capacity: 20, oneIn: 10 };

const bloomFilter = [
  step(
    "bits",
    BODY,
    replay("play", SECOND, { variant: "sized" }),
    THEN,
    command("BF.EXISTS products tea"),
    command("BF.ADD products tea"),
    NOTE,
  ),
  step("errors", BODY, replay("small", 3 * SECOND, { variant: "sized", knobs: SMALL }), TRY, NOTE),
  step(
    "overfill",
    BODY,
    code("addToBitmap"),
    replay("compare", SECOND, { variant: "sized", beside: "overfilled" }),
    THEN,
  ),
  step(
    "grow",
    BODY,
    replay("compare", SECOND, { variant: "scaling", beside: "rebuild" }),
    THEN,
    NOTE,
  ),
  step(
    "deletion",
    BODY,
    replay("own", SECOND, { variant: "overfilled", knobs: SMALL }),
    TRY,
    command("BITFIELD products SET u32 0 0"),
    NOTE,
  ),
];

export default { "bloom-filter": bloomFilter };
