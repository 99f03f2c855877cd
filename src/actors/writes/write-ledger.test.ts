import { expect, test } from "vitest";
import { Group } from "../../../test/support/group";
import { reply } from "../../common/resp/reply";
import { SECOND } from "../../common/time";
import { WriteLedger } from "./write-ledger";

function replicated(config = {}) {
  const group = new Group();
  const master = group.add("m", { config: { "repl-diskless-sync-delay": 0, ...config } });
  const replica = group.add("r", {
    config: { "repl-diskless-sync-delay": 0, replicaof: [master.ip, "6379"] },
  });
  const ledger = new WriteLedger(group.sim);
  group.until(() => replica.server.replication.master.state === "connected");
  group.run(2 * SECOND);
  const write = (name, count) => {
    for (let done = 0; done < count; done++) {
      const [command, key, value] = ledger.nextWrite();
      expect(group.call(name, command, key, value)).toEqual(reply.ok);
      ledger.acknowledge(group.node(name), key, value);
    }
  };
  const verdicts = () => {
    group.run(3 * SECOND);
    return Object.fromEntries(Object.entries(ledger.total).filter(([, count]) => count > 0));
  };
  write("m", 5);
  group.run(SECOND);
  return { group, ledger, write, verdicts, replica };
}

test("what a dead master had not sent on is lost once a replica takes over", () => {
  const { group, ledger, write, verdicts } = replicated();
  group.fault({ kind: "partition", a: ["m"] });
  write("m", 3);
  group.fault({ kind: "power", node: "m" });
  expect(verdicts()).toEqual({ unreachable: 8 });
  group.call("r", "REPLICAOF", "NO", "ONE");
  write("r", 2);
  expect(verdicts()).toEqual({ kept: 7, lost: 3 });
  expect([...ledger.troubled].map(({ key }) => key)).toEqual(["order:5", "order:6", "order:7"]);
  expect([...ledger.bins.values()].reduce((sum, { lost }) => sum + lost, 0)).toBe(3);
});

test("a replaced master's writes are stranded, and lost when it rejoins", () => {
  const { group, write, verdicts, replica } = replicated();
  group.fault({ kind: "partition", a: ["m"] });
  group.call("r", "REPLICAOF", "NO", "ONE");
  write("m", 4);
  write("r", 1);
  expect(verdicts()).toEqual({ kept: 6, stranded: 4 });
  group.fault({ kind: "heal" });
  group.call("m", "REPLICAOF", replica.ip, 6379);
  expect(verdicts()).toEqual({ kept: 6, lost: 4 });
});

test.each([
  [{}, { lost: 5 }],
  [{ appendonly: true }, { kept: 5 }],
])("a master that restarts with %j gives %j", (config, expected) => {
  const { group, verdicts } = replicated({ save: [], ...config });
  group.fault({ kind: "restart", node: "m" });
  expect(verdicts()).toEqual(expected);
});

test("a key that was deleted or migrated is no loss", () => {
  const { group, verdicts } = replicated();
  const other = group.add("other");
  group.call("m", "DEL", "order:0");
  expect(group.call("m", "MIGRATE", other.ip, 6379, "order:1", 0, 1000)).toEqual(reply.ok);
  group.run(SECOND);
  group.fault({ kind: "kill", node: "m" });
  group.call("r", "REPLICAOF", "NO", "ONE");
  expect(verdicts()).toEqual({ kept: 5 });
});
