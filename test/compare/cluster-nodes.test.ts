import { expect, onTestFinished, test } from "vitest";
import { startClusterNode, says, waitUntil } from "../support/real-cluster";
import { hasRealRedis, LAB_SERVER, LOOPBACK } from "../support/real-redis";

const ALONE = [
  ...["INFO", "NODES", "LINKS", "SAVECONFIG", "REPLICAS me", "SLAVES nobody", "FORGET me"],
  ...["FORGET nobody", "REPLICATE me", "REPLICATE nobody", "COUNT-FAILURE-REPORTS me"],
  ...["FAILOVER", "FAILOVER x", "FAILOVER force x", "RESET x", "RESET hard x"],
  ...["MEET localhost 1", "MEET 127.0.0.01 1", "MEET ::1::1 1", "MEET 1:2:3 1"],
  ...["x", "0", "60000", "1 x", "1 65536", "1 2 3"].map((ports) => `MEET ${LOOPBACK} ${ports}`),
  ...["SET-CONFIG-EPOCH x", "SET-CONFIG-EPOCH -1", "SET-CONFIG-EPOCH 5", "SET-CONFIG-EPOCH 6"],
  ...["BUMPEPOCH", "RESET soft", "INFO", "RESET HARD", "BUMPEPOCH", "ADDSLOTS 1 2 3 9", "NODES"],
];
const IN_A_PAIR = [
  ...["SET-CONFIG-EPOCH 1", "REPLICATE other", "FLUSHSLOTS", "REPLICATE other", "FORGET other"],
  ...["REPLICAS me", "REPLICAS other", "COUNT-FAILURE-REPORTS other", "FAILOVER TAKEOVER"],
  ...["FORGET other", "LINKS"],
];

/** The answers, without what differs from one process to the next. */
async function transcript(program) {
  const [me, other] = await Promise.all([0, 1].map(() => startClusterNode(program)));
  onTestFinished(() => Promise.all([me.stop(), other.stop()]).then(() => undefined));
  const answers = [];
  async function ask(line) {
    const ids = { me: await me.call("CLUSTER", "MYID"), other: other.id };
    const argv = line.split(" ").map((word) => ids[word] ?? word);
    const answer = String(await me.call("CLUSTER", ...argv).catch(String));
    answers.push(`${line}: ${answer.replace(/[\da-f]{40}|:\d+@\d+|\d{13}/g, "_")}`);
  }
  for (const line of ALONE) await ask(line);
  await me.call("CLUSTER", "MEET", LOOPBACK, other.port, other.busPort);
  await waitUntil(() => says(me, "CLUSTER NODES", other.id));
  await waitUntil(() => says(other, "CLUSTER NODES", "1-3 9"));
  for (const line of IN_A_PAIR) await ask(line);
  return answers;
}

test.skipIf(!hasRealRedis())("the subcommands of CLUSTER that are about nodes", async () => {
  const [lab, real] = await Promise.all([LAB_SERVER, ["redis-server"]].map(transcript));
  expect(lab).toEqual(real);
});
