import { expect } from "vitest";
import type { Reply } from "../../src/common/resp/reply";
import { compareCommands, compareTest, type Link, shapeOnly } from "../support/compare";
import { clientLines, hello } from "./client-masks";

/** Sends each server its own id of the target, and expects the same answer. */
async function withId(admin: Link, id: { ours: Reply; real: Reply }, command: string) {
  const filled = [id.ours, id.real].map((value) => command.replace("$", String(value)));
  const { ours, real } = await admin.ask(filled[0], filled[1]);
  expect(ours).toEqual(real);
  return ours;
}

compareCommands("PING, ECHO and SELECT", [
  ...["PING", "PING x", "PING ''", "PING a b", "ECHO", 'ECHO "\\x00\\xff\\r\\n"'],
  ...["SELECT 15", "SELECT 16", "SELECT -1", "SELECT x", "SELECT 4294967296", "SELECT 01"],
]);

compareCommands("HELLO", [
  ...["HELLO", "HELLO 3", "GET k", "HELLO", "HELLO 2", "HELLO 1", "HELLO 4", "HELLO x"].map(hello),
  ...["HELLO 3 SETNAME", "HELLO 3 AUTH default", "HELLO 3 SETNAME 'a b'", "HELLO 3 x"].map(hello),
  ...["HELLO 3 SETNAME kept AUTH nobody x", "CLIENT GETNAME", "GET k"],
  ...["HELLO 3 AUTH default anything SETNAME ada", "CLIENT GETNAME"].map(hello),
  ...["AUTH x", "AUTH default x", "AUTH other x", "AUTH a b c"],
]);

compareTest("requirepass", async (pair) => {
  const admin = await pair.connect();
  await admin.run(["CONFIG SET requirepass sésame", "GET k"]);
  const guest = await pair.connect();
  await guest.run(["GET k", "PING", "GET", "NOSUCH", "MULTI", "EXEC", "HELLO", "HELLO 3"]);
  await guest.run(["AUTH wrong", "AUTH ''", "AUTH sésamesésame", "AUTH other sésame", "GET k"]);
  await guest.run(["AUTH sésame", "GET k", "AUTH wrong", "GET k", "RESET", "GET k"]);
  await guest.run([hello("HELLO 3 AUTH default sésame"), "GET k", "RESET"]);
  await admin.run(["CONFIG SET requirepass ''"]);
  expect(await guest.run(["GET k"])).toEqual([null]);
  await guest.run(["HELLO"]);
});

compareTest(
  "a client without the password cannot send much",
  async (pair) => {
    const [first, second] = [await pair.connect(), await pair.connect()];
    await first.sendRaw("*11\r\n");
    await second.sendRaw("*1\r\n$16385\r\n");
    expect([first.closed, second.closed]).toEqual([true, true]);
  },
  { config: { requirepass: "secret" } },
);

compareTest("maxclients", async (pair) => {
  const admin = await pair.connect();
  await admin.receive();
  await admin.run(["CONFIG SET maxclients 2"]);
  const surplus = await pair.connect();
  expect(await surplus.receive()).toEqual([
    { kind: "error", text: "ERR max number of clients reached" },
  ]);
  expect(surplus.closed).toBe(true);
});

compareTest("a reply is measured against the output limit in whole blocks", async (pair) => {
  const admin = await pair.connect();
  await admin.run([["RPUSH", "l", ...new Array<string>(1500).fill("x".repeat(93))]]);
  await admin.run(["CONFIG SET client-output-buffer-limit 'normal 100000 0 0'"]);
  const closed = [];
  for (const count of [800, 1000]) {
    const reader = await pair.connect();
    await reader.run([`LRANGE l 1 ${count}`]);
    await reader.receive();
    closed.push(reader.closed);
  }
  expect(closed).toEqual([false, true]);
});

compareCommands("RESET", [
  ...["SELECT 2", "SET k v", "CLIENT SETNAME ada", "WATCH k", "MULTI", "RESET", "EXEC"],
  ...["CLIENT GETNAME", "GET k", "CLIENT REPLY OFF", "RESET", "CLIENT REPLY SKIP", "RESET"],
  ...["MONITOR", "RESET", "GET k", "RESET x"],
]);

compareCommands("QUIT drops what follows", ["MULTI", "QUIT now", "PING"]);

compareCommands("CLIENT on its own connection", [
  ...["CLIENT", "CLIENT NOSUCH", shapeOnly("CLIENT ID"), "CLIENT ID 1", "CLIENT GETNAME"],
  ...["CLIENT SETNAME ada", "CLIENT SETNAME 'a b'", "CLIENT SETNAME é", "CLIENT GETNAME"],
  ...["CLIENT NO-EVICT on", "CLIENT NO-EVICT x", "SELECT 9", clientLines("CLIENT INFO")],
  ...["CLIENT SETNAME ''", "CLIENT GETNAME", "CLIENT NO-EVICT OFF", clientLines("CLIENT INFO")],
]);

compareCommands("CLIENT REPLY", [
  ...["CLIENT REPLY x", "CLIENT REPLY SKIP", "ECHO 1", "ECHO 2", "CLIENT REPLY SKIP", "NOSUCH"],
  ...["ECHO 3", "CLIENT REPLY SKIP", "CLIENT REPLY SKIP", "ECHO 4", "ECHO 5", "CLIENT REPLY OFF"],
  ...["ECHO 6", "CLIENT REPLY SKIP", "ECHO 7", "ECHO 8", "CLIENT REPLY ON", "ECHO 9"],
  ...["CLIENT REPLY SKIP", "CLIENT REPLY ON", "ECHO 10"],
]);

compareTest("CLIENT REPLY SKIP also drops a reply that comes late", async (pair) => {
  const [waiter, pusher] = [await pair.connect(), await pair.connect()];
  await waiter.run(["CLIENT REPLY SKIP", "BLPOP q 0", "ECHO next"]);
  await pusher.run(["RPUSH q job"]);
  expect(await waiter.receive()).toEqual(["next"]);
});

compareTest("CLIENT LIST shows each client's state", async (pair) => {
  const states = [
    ["SUBSCRIBE a b", "PSUBSCRIBE c*", "SSUBSCRIBE d"],
    ["WATCH k", "SET k v", "MULTI", "GET k"],
    ["MULTI", "SET a bc", "PING"],
    ["BLPOP q 0"],
    ["NOSUCH"],
    ["MONITOR"],
    [],
  ];
  for (const steps of states) await (await pair.connect()).run(steps);
  const admin = await pair.connect({ protocol: 2 });
  const filters = ["", "TYPE pubsub", "TYPE normal", "TYPE master", "TYPE replica", "TYPE x"];
  for (const filter of [...filters, "TYPE", "ID", "ID x", "ID 999 0", "x y"]) {
    await admin.run([clientLines(`CLIENT LIST ${filter}`)]);
  }
});

compareTest("CLIENT KILL", async (pair) => {
  const admin = await pair.connect();
  await admin.run(
    ["nowhere:1", "ID 0", "ID x", "ID 999", "TYPE x", "USER x", "SKIPME x", "ID 1 x", "x y"]
      .concat("LADDR nowhere:1", "TYPE master")
      .map((filters) => `CLIENT KILL ${filters}`),
  );
  const [byId, byAddress, byType] = [
    await pair.connect(),
    await pair.connect(),
    await pair.connect(),
  ];
  await byType.run(["SUBSCRIBE c"]);
  expect(await withId(admin, await byId.ask("CLIENT ID"), "CLIENT KILL ID $ USER default")).toBe(1);
  await admin.run([
    `CLIENT KILL 127.0.0.1:${byAddress.realSocket.localPort}`,
    "CLIENT KILL TYPE pubsub",
  ]);
  const self = `ADDR 127.0.0.1:${admin.realSocket.localPort}`;
  await admin.run([`CLIENT KILL ${self}`, `CLIENT KILL ${self} SKIPME no`, "PING"]);
  await admin.receive();
  expect([byId, byAddress, byType, admin].every((link) => link.closed)).toBe(true);
});

compareTest("CLIENT UNBLOCK", async (pair) => {
  const [waiter, admin] = [await pair.connect(), await pair.connect()];
  const id = await waiter.ask("CLIENT ID");
  await admin.run(["CLIENT UNBLOCK x", "CLIENT UNBLOCK 1 x", "CLIENT UNBLOCK 1 ERROR x"]);
  expect(await withId(admin, id, "CLIENT UNBLOCK $")).toBe(0);
  for (const reason of ["", "timeout", "error"]) {
    await waiter.run(["BLMOVE q r LEFT LEFT 0", "ECHO next"]);
    expect(await withId(admin, id, `CLIENT UNBLOCK $ ${reason}`)).toBe(1);
    expect(await waiter.receive()).toHaveLength(2);
  }
});

compareTest("CLIENT PAUSE WRITE puts off writes and expiry", async (pair) => {
  const [admin, writer, queuer] = [
    await pair.connect(),
    await pair.connect(),
    await pair.connect(),
  ];
  await admin.run(["x", "-1", "1 x", "1 ALL x"].map((rest) => `CLIENT PAUSE ${rest}`));
  await queuer.run(["MULTI", "INCR n"]);
  await admin.run(["SET dying v PX 50", "CLIENT PAUSE 60000 WRITE"]);
  expect(await writer.run(["GET n", "INCR n", "GET n"])).toEqual([null]);
  expect(await queuer.run(["EXEC"])).toEqual([]);
  await pair.sleep(200);
  const reads = ["GET dying", "SCAN 0", "SCAN 0 TYPE string", "OBJECT ENCODING dying", "TTL dying"];
  expect((await admin.run([...reads, "KEYS *", "DBSIZE"])).at(-1)).toBe(1);
  await admin.run(["CLIENT UNPAUSE"]);
  expect(await writer.receive()).toEqual([1, "1"]);
  expect(await queuer.receive()).toEqual([[2]]);
});
