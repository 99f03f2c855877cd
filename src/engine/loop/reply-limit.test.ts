import { expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import { encodeCommand, encodeReply } from "../../common/resp/encode";
import { TAB_LIMITS } from "../limits";

const REPLY_BYTES = 1_000_000;
const REFUSAL = "ERR Redis Lab limit: a reply";
const values = ["a", "b", "c"].map((letter) => letter.repeat(0.4 * REPLY_BYTES));

function start() {
  const { server, run } = stillServer({ limits: { ...TAB_LIMITS, replyBytes: REPLY_BYTES } });
  const peer = { received: "", closed: false, reading: true };
  const socket = server.sockets.connect({
    peerAddress: "127.0.0.1:50000",
    localAddress: "127.0.0.1:6379",
    send(bytes) {
      peer.received += bytes;
      return peer.reading;
    },
    close: () => void (peer.closed = true),
  });
  server.start();
  run(["MSET", ...values.flatMap((value) => [value[0], value])]);

  function pipeline(...lines) {
    peer.received = "";
    socket.deliver(lines.map((line) => encodeCommand(line.split(" "))).join(""));
    while (server.loop.step());
    return peer.received;
  }
  return { run, peer, pipeline };
}

test("a pipeline waits for its replies to drain, and loses none", () => {
  const { peer, pipeline } = start();
  const received = pipeline("GETDEL a", "GETDEL b", "GETDEL c", "DBSIZE");
  expect(peer.closed).toBe(false);
  expect(received).toBe([...values, 0].map((value) => encodeReply(value, 2)).join(""));
});

test("past the limit a transaction that only read is refused, and one that wrote is answered", () => {
  const { pipeline } = start();
  expect(pipeline("MULTI", "GET a", "GET b", "GET c", "EXEC")).toContain(REFUSAL);
  pipeline("MULTI", "GETDEL a", "GETDEL b", "GETDEL c");
  expect(pipeline("EXEC")).toBe(encodeReply(values, 2));
});

test("a transaction stops reading once its reply is past the limit", () => {
  const { run, pipeline } = start();
  expect(pipeline("MULTI", ...Array(100).fill("GETRANGE a 1 -1"), "EXEC")).toContain(REFUSAL);
  expect(run("INFO commandstats")).toContain("cmdstat_getrange:calls=3,");
});

test("a transaction whose reply no string could hold still makes every write", () => {
  const { run, pipeline } = start();
  const read = `MGET${" a".repeat(1400)}`;
  expect(pipeline("MULTI", "INCR n", read, read, "INCR n", "EXEC")).toContain(REFUSAL);
  expect(run("GET n")).toBe("2");
  expect(run("INFO commandstats")).toContain("cmdstat_mget:calls=1,");
});

test("a subscriber that stops reading is closed at the limit", () => {
  const { run, peer, pipeline } = start();
  peer.reading = false;
  pipeline("SUBSCRIBE news");
  for (const value of values) run(["PUBLISH", "news", value]);
  pipeline("PING");
  expect(peer.closed).toBe(true);
});

test.each(["SPOP s #", "ZPOPMIN z #", "ZMPOP 1 z MAX COUNT #", "BZMPOP 0 1 z MIN COUNT #"])(
  "%s past the limit is refused, and removes nothing",
  (command) => {
    const { run, pipeline } = start();
    run(["SADD", "s", ...values]);
    run(["ZADD", "z", ...values.flatMap((value) => ["1", value])]);
    const members = () => Number(run("SCARD s")) + Number(run("ZCARD z"));
    expect(pipeline(command.replace("#", "3"))).toContain(REFUSAL);
    expect(members()).toBe(6);
    expect(pipeline(command.replace("#", "2")).length).toBeGreaterThan(2 * values[0].length);
    expect(members()).toBe(4);
  },
);
