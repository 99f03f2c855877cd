import { expect, test } from "vitest";
import { LabDriver } from "../../../test/support/lab-driver";
import { encodeCommand } from "../../common/resp/encode";
import { sandboxOf } from "../../common/sandboxes";
import { Backlog } from "../../engine/replication/backlog";
import { latestCommands } from "./replication-stream";

test("the stream's end is read past a value that looks like commands", () => {
  const backlog = new Backlog(100);
  backlog.append(encodeCommand(["SET", "k", "x".repeat(30_000) + encodeCommand(["FLUSHALL"])]));
  backlog.append(encodeCommand(["DEL", "k"]));
  expect(latestCommands(backlog, 5)).toEqual([{ end: backlog.end, words: ["DEL", "k"] }]);
});

test.each([
  ["PSYNC ? -1", /^FULLRESYNC \w{40} \d+$/],
  ["SYNC", /^$/],
])("a console that types %s is hung up, and works on", async (command, printed) => {
  const lab = await LabDriver.open({ scenario: sandboxOf("replicas") });
  await lab.wait(1500);
  const seen = lab.events.length;
  await lab.type(command);
  await lab.wait(1500);
  expect(lab.printed(1, seen)).toMatch(printed);
  expect(lab.last(1)?.kind).toBe("closed");
  expect(await lab.type("PING")).toBe("PONG");
});

test("a promoted replica has applied the stream as far as the fork, seen from either side", async () => {
  const lab = await LabDriver.open({ scenario: sandboxOf("replicas") });
  const view = () => lab.frame.worlds[0].views.replication;
  await lab.act({ type: "watch", views: { replication: {} } });
  await lab.wait(1500);
  await lab.type("SET tea oolong");
  await lab.wait(100);
  const forkedAt = view().master.offset;
  await lab.act({ type: "connect", target: "n2", console: 2, side: 0 });
  await lab.type("REPLICAOF NO ONE", 2);
  await lab.type("SET tea green", 2);
  await lab.type("SET tea black");
  expect(view().replicas[0]).toMatchObject({ name: "n2", applied: forkedAt });
  await lab.act({ type: "focusNode", node: "n2" });
  expect(view().replicas[0]).toMatchObject({ name: "n1", applied: forkedAt });
});
