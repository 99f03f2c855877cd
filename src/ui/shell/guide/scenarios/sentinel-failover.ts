import { SECOND } from "../../../../common/time";
import { BODY, code, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const replay = replayOn("sentinel");
const knobs = { sentinels: 3, quorum: 2, priority: 100, stall: 500 };
const crash = { variant: "master-crash", knobs };
const ASK = command("SENTINEL GET-MASTER-ADDR-BY-NAME mymaster");

export default {
  "sentinel-failover": [
    step("crash", BODY, replay("play", SECOND, crash), THEN, command("SENTINEL MASTER mymaster")),
    step(
      "choice",
      BODY,
      replay("play", SECOND, { ...crash, knobs: { ...knobs, priority: 10 } }),
      THEN,
      TRY,
    ),
    step("clients", BODY, code("findMaster"), ASK, NOTE),
    step(
      "brain",
      BODY,
      replay("compare", 2 * SECOND, { variant: "split-brain", beside: "min-replicas", knobs }),
      THEN,
    ),
    step(
      "quorum",
      BODY,
      replay("play", SECOND, { variant: "no-quorum", knobs }),
      replay("lower", SECOND, { variant: "no-quorum", knobs: { ...knobs, quorum: 1 } }),
      THEN,
      command("SENTINEL CKQUORUM mymaster"),
    ),
  ],
};
