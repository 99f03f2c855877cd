import { SECOND } from "../../../../common/time";
import { type Block, BODY, code, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const DROWNING = { trouble: 1, redisTimeout: 2000 };

const watch = replayOn("defences");
const compare = (variant: string, beside: string, knobs = {}): Block =>
  watch("compare", SECOND, { variant, beside, knobs });

export default {
  "cache-outage": [
    step("problem", BODY, watch("play", SECOND, { variant: "none" }), THEN),
    step("limit", BODY, compare("none", "rate-limit"), code("readRow"), THEN, TRY),
    step("breaker", BODY, compare("none", "breaker"), THEN, NOTE),
    step("core", BODY, compare("isolation", "degrade"), THEN, code("readCached")),
    step("sentinel", BODY, compare("none", "sentinel"), THEN, TRY),
    step(
      "slow",
      BODY,
      compare("degrade", "isolation", DROWNING),
      command("STRLEN promo:page"),
      TRY,
      code("getDetails"),
    ),
  ],
};
