import { MILLISECOND, SECOND } from "../../../../common/time";
import { BODY, command, invite, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const watch = replayOn("persistence");
const SNAPSHOT_SPEED = 100 * MILLISECOND;
const REWRITE_SPEED = 30 * MILLISECOND;
const BOTH_SAVES = { variant: "save", beside: "bgsave" };
const SAFE_AND_QUICK = { variant: "always", beside: "everysec" };

const rdbSnapshot = [
  step("fork", BODY, watch("play", SNAPSHOT_SPEED, { variant: "bgsave" }), THEN, NOTE),
  step(
    "blocking",
    BODY,
    watch("compare", SNAPSHOT_SPEED, BOTH_SAVES),
    watch("latency", SECOND, { ...BOTH_SAVES, panel: "throughput" }, false),
    TRY,
  ),
  step("rules", BODY, command("CONFIG GET save"), THEN, TRY),
  step(
    "file",
    BODY,
    invite("small", { go: { beside: undefined, panel: "persistence", knobs: { keys: 10 } } }),
    THEN,
    command('SET drink "green tea" EX 60\nSAVE'),
    NOTE,
  ),
];

const aofFsync = [
  step("path", BODY, watch("play", SECOND, { variant: "everysec" }), THEN, NOTE),
  step("faults", BODY, watch("compare", SECOND, { variant: "everysec", beside: "no" }), TRY),
  step(
    "always",
    BODY,
    watch("compare", SECOND, SAFE_AND_QUICK),
    watch(
      "throughput",
      SECOND,
      { ...SAFE_AND_QUICK, knobs: { thinkTime: 1000 }, panel: "throughput" },
      false,
    ),
    THEN,
    TRY,
  ),
  step("limits", BODY, THEN, command("CONFIG SET appendfsync always"), TRY, NOTE),
];

const aofRewrite = [
  step("parts", BODY, watch("play", REWRITE_SPEED, { variant: "rewrite" }), THEN, NOTE),
  step("crash", BODY, watch("play", REWRITE_SPEED, { variant: "crash-midway" }), THEN, TRY),
  step("torn", BODY, watch("play", REWRITE_SPEED, { variant: "torn-tail" }), THEN, TRY),
  step(
    "formats",
    BODY,
    watch("compare", 3 * REWRITE_SPEED, { variant: "torn-tail", beside: "rewrite" }),
    THEN,
    command("CONFIG SET aof-use-rdb-preamble no\nBGREWRITEAOF"),
  ),
];

export default { "rdb-snapshot": rdbSnapshot, "aof-fsync": aofFsync, "aof-rewrite": aofRewrite };
