import { SECOND } from "../../../../common/time";
import { BODY, code, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const replay = replayOn("layers");
const NONE = { browser: 0, cdn: 0, nginx: 0, local: 0, redis: 0, orm: 0, pages: 0 };

const cacheLayers = [
  step("path", BODY, replay("play", SECOND, { variant: "all" }), THEN, TRY),
  step(
    "trade",
    BODY,
    replay("compare", SECOND, { variant: "all", beside: "redis-only" }),
    replay("bare", SECOND, { variant: "all", beside: "none" }, false),
    THEN,
    NOTE,
  ),
  step(
    "copies",
    BODY,
    replay("play", SECOND, { variant: "all" }),
    command("DEL product:1"),
    THEN,
    code("editPrice"),
    TRY,
  ),
  step(
    "outside",
    BODY,
    replay("play", SECOND, { variant: "all", knobs: { ...NONE, browser: 1, cdn: 1 } }),
    THEN,
    NOTE,
  ),
  step(
    "inside",
    BODY,
    replay("play", SECOND, { variant: "all", knobs: { ...NONE, pages: 1 } }),
    THEN,
    TRY,
    NOTE,
  ),
];

export default { "cache-layers": cacheLayers };
