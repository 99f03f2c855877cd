import { expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import { toArgv } from "../../../test/support/steps";
import { encodeCommand } from "../../common/resp/encode";
import type { Server } from "./server";

function step(server: Server) {
  while (server.loop.step());
}

/** A socket that exists only in memory. One that is `stalled` takes its first write and no more. */
function connect(server: Server, { peerAddress = "127.0.0.1:5000", stalled = false } = {}) {
  const peer = { received: "", closed: false, send };
  const socket = server.sockets.connect({
    peerAddress,
    localAddress: "127.0.0.1:6379",
    send: (bytes) => ((peer.received += bytes), !stalled),
    close: () => (peer.closed = true),
  });
  function send(line: string) {
    socket.deliver(encodeCommand(toArgv(line)));
    step(server);
  }
  step(server);
  return peer;
}

test.each([
  [{}, true],
  [{ requirepass: "secret" }, false],
  [{ "protected-mode": false }, false],
])("with %o, a client from elsewhere is turned away: %s", (config, refused) => {
  const { server } = stillServer({ config });
  const peer = connect(server, { peerAddress: "192.0.2.1:5000" });
  expect([peer.closed, peer.received.startsWith("-DENIED")]).toEqual([refused, refused]);
  expect(server.stats.rejectedConnections).toBe(Number(refused));
});

test("enable-debug-command local admits only loopback", () => {
  const config = { "enable-debug-command": "local", "protected-mode": false } as const;
  const { server } = stillServer({ config });
  const peers = [connect(server), connect(server, { peerAddress: "192.0.2.1:5000" })];
  for (const peer of peers) peer.send("DEBUG SLEEP 0");
  expect(peers.map(({ received }) => received.slice(0, 4))).toEqual(["+OK\r", "-ERR"]);
});

test("a subscriber that stays over the soft limit is closed when its time is up", () => {
  const { server, run, wait } = stillServer();
  run("CONFIG SET client-output-buffer-limit 'pubsub 0 10kb 5'");
  const [slow, quick] = [connect(server, { stalled: true }), connect(server)];
  for (const peer of [slow, quick]) peer.send("SUBSCRIBE c");
  run(["PUBLISH", "c", "x".repeat(50_000)]);
  const closedAfter = (milliseconds: number) => {
    wait(milliseconds);
    step(server);
    return [slow.closed, quick.closed];
  };
  expect(closedAfter(4000)).toEqual([false, false]);
  expect(closedAfter(3000)).toEqual([true, false]);
});

test("CLIENT PAUSE holds every command until its time is up", () => {
  const { server, run, wait } = stillServer();
  const [held, gone] = [connect(server), connect(server)];
  run("CLIENT PAUSE 1000");
  held.send("INCR n");
  held.send("GET n");
  gone.send("INCR n");
  [...server.clients.values()].at(-1)?.close();
  wait(1000);
  step(server);
  expect(held.received).toBe("");
  wait(100);
  step(server);
  expect(held.received).toBe(":1\r\n$1\r\n1\r\n");
  expect(run("GET n")).toBe("1");
});

test("during a pause RANDOMKEY ends, and removes nothing, though every key is dead", () => {
  const { run, wait } = stillServer();
  run("SET dead v PX 1");
  run("CLIENT PAUSE 1000 WRITE");
  wait(10);
  expect([run("RANDOMKEY"), run("DBSIZE")]).toEqual(["dead", 1]);
});

test("a default user without a password brings protected mode back, whatever requirepass says", () => {
  const { server, run } = stillServer({ config: { requirepass: "secret" } });
  run("AUTH secret");
  run("ACL SETUSER default nopass");
  expect(connect(server, { peerAddress: "192.0.2.1:5000" }).received).toMatch(/^-DENIED/);
});
