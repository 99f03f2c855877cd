import { SECOND } from "../../../../common/time";
import { BODY, command, NOTE, replayOn, step, THEN, TRY } from "../blocks";

const onViews = replayOn("views");
const onTopology = replayOn("topology");
const knobs = { masters: 3, replicas: 1, outage: 8, persistence: 0 };
const variant = "master-crash";

const steps = [
  step("gossip", BODY, onViews("play", SECOND, { variant, knobs }), THEN, command("CLUSTER NODES")),
  step(
    "election",
    BODY,
    onViews("play", SECOND, { variant, knobs: { ...knobs, replicas: 2 } }),
    TRY,
    command("CONNECT B1\nCLUSTER FAILOVER"),
    NOTE,
  ),
  step(
    "majority",
    BODY,
    onViews("compare", SECOND, {
      variant,
      beside: "majority-lost",
      knobs: { ...knobs, outage: 15 },
    }),
    TRY,
    command("CONNECT A1\nCLUSTER FAILOVER TAKEOVER"),
  ),
  step("partition", BODY, onTopology("play", SECOND, { variant: "partition", knobs }), TRY),
  step(
    "empty",
    BODY,
    onTopology("play", SECOND, { variant, knobs: { ...knobs, outage: 1, persistence: 1 } }),
    TRY,
  ),
];

export default { "cluster-failover": steps };
