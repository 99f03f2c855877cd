import { describe, expect, test } from "vitest";
import { Group } from "../../../test/support/group";
import { RedisClient } from "../../actors/redis-client";
import { Random } from "../../common/random";
import { reply } from "../../common/resp/reply";
import { MILLISECOND, SECOND } from "../../common/time";
import { recover } from "./faults";
import { randomFault } from "../../../test/support/random-fault";

const PEER_PORT = 16_379;

/** Node b echoes on a port of its own, and a has a link to it. */
function linked(seed = 1) {
  const group = new Group(seed);
  const heard = { bytes: "", endings: [], ticks: 0 };
  const mode = (server) => {
    const accept = () => ({
      received(bytes, link) {
        heard.bytes += bytes;
        link.send(bytes);
      },
      closed: (reason) => heard.endings.push(reason),
    });
    server.peers.listeners.set(PEER_PORT, { protocol: "bus", accept });
    return { name: "cluster", cron: () => heard.ticks++ };
  };
  const [a, b] = [group.add("a"), group.add("b", { mode })];
  const dial = (host = b.ip, port = PEER_PORT) => {
    const end = { echoed: "", events: [] };
    end.link = a.server.peers.connect(host, port, "bus", {
      connected: () => end.events.push("connected"),
      received: (bytes) => (end.echoed += bytes),
      closed: (reason) => end.events.push(reason),
    });
    group.run(5 * MILLISECOND);
    return end;
  };
  return { group, a, b, heard, dial, near: dial() };
}

describe("a link between nodes", () => {
  test("connects, carries more than its buffers hold in order, and closes", () => {
    const { group, heard, near } = linked();
    const bytes = new Random(1).hex(1000).repeat(3000);
    near.link.send(bytes);
    expect(near.link.unsentBytes).toBeGreaterThan(0);
    group.run(SECOND);
    expect(near.echoed === bytes).toBe(true);
    expect(near.link.socket.peerAddress).toBe("10.0.0.2:16379");
    expect(near.link.socket.localAddress).toMatch(/^10\.0\.0\.1:\d+$/);
    near.link.close();
    group.run(MILLISECOND);
    expect([near.events, heard.endings]).toEqual([["connected"], ["Connection closed by peer"]]);
    expect(group.sim.network.circuits.size).toBe(0);
    expect(heard.ticks).toBeGreaterThan(9);
  });

  test("says why it could not connect", () => {
    const { dial, b } = linked();
    expect(dial(b.ip, 7000).events).toEqual(["Connection refused"]);
    expect(dial("10.9.9.9").events).toEqual(["No route to host"]);
  });

  test("shows as steps", () => {
    const { group, b, dial } = linked();
    const seen = [];
    b.server.trace = ({ step }) => step?.name === "peer" && seen.push([step.event, step.bytes]);
    const { link } = dial();
    link.send("abc");
    group.run(MILLISECOND);
    link.close();
    group.run(MILLISECOND);
    expect(seen).toEqual([
      ["accepted", 0],
      ["read", 3],
      ["closed", 0],
    ]);
  });

  test("can become a client, starting with what was left unread", () => {
    const { group, near } = linked();
    near.link.intoConnection("SET k v\r\n").client.replyMode = "off";
    expect(group.call("a", "GET", "k")).toBe("v");
  });
});

describe("faults", () => {
  test("a partition stalls bytes, and delivers them after it has healed", () => {
    const { group, near } = linked();
    group.fault({ kind: "partition", a: ["a"] });
    for (const word of ["one ", "two"]) near.link.send(word);
    group.run(30 * SECOND);
    const { latest } = group.sim.network.paths.get("a>b");
    expect([near.echoed, latest.map(({ fate }) => fate)]).toEqual(["", ["stalled", "stalled"]]);
    group.fault({ kind: "heal" });
    expect(group.until(() => near.echoed === "one two")).toBeLessThanOrEqual(SECOND);
    expect(latest.map(({ fate }) => fate)).toEqual(["delivered", "delivered"]);
  });

  test("a long partition times out the sender, and a connection attempt sooner", () => {
    const { group, near, dial, heard } = linked();
    group.fault({ kind: "partition", a: ["a"], b: ["b"] });
    near.link.send("x");
    const late = dial();
    group.run(130 * SECOND);
    expect([late.events, near.events]).toEqual([["Connection timed out"], ["connected"]]);
    group.run(800 * SECOND);
    expect([near.events.at(-1), heard.endings]).toEqual(["Connection timed out", []]);
  });

  test("a one-way partition lets the other way through, but no handshake", () => {
    const { group, near, heard, dial } = linked();
    group.fault({ kind: "partition", a: ["b"], b: ["a"], oneWay: true });
    near.link.send("hello");
    const late = dial();
    late.link.send("late");
    group.run(5 * SECOND);
    expect([heard.bytes, near.echoed, late.events]).toEqual(["hello", "", []]);
  });

  test("a kill resets at once, and a power cut is silent until the machine is back", () => {
    const { group, near, dial } = linked();
    group.fault({ kind: "restart", node: "b" });
    const second = dial();
    expect(near.events).toEqual(["connected", "Connection reset by peer"]);
    group.fault({ kind: "power", node: "b" });
    second.link.send("anyone?");
    const third = dial();
    group.run(20 * SECOND);
    expect([second.events, third.events]).toEqual([["connected"], []]);
    group.fault({ kind: "restart", node: "b" });
    group.run(2 * SECOND);
    expect([second.events.at(-1), third.events]).toEqual([
      "Connection reset by peer",
      ["connected"],
    ]);
  });

  test("a paused node accepts and fills its buffer, and loses nothing", () => {
    const { group, near, heard, dial } = linked();
    group.fault({ kind: "pause", node: "b" });
    const { ticks } = heard;
    near.link.send("x".repeat(2_000_000));
    group.run(10 * SECOND);
    expect([dial().events, heard.bytes, heard.ticks]).toEqual([["connected"], "", ticks]);
    expect(near.link.unsentBytes).toBeGreaterThan(1_000_000);
    group.fault({ kind: "resume", node: "b" });
    group.run(2 * SECOND);
    expect(near.echoed.length).toBe(2_000_000);
  });

  test("delay and bandwidth take their time, and healing frees what was queued", () => {
    const { group, near, heard } = linked();
    group.fault({ kind: "delay", a: ["a"], delay: 200 * MILLISECOND });
    near.link.send("x");
    expect(group.until(() => near.echoed === "x") / MILLISECOND).toBe(410);
    group.fault({ kind: "heal", id: 0 });
    group.fault({ kind: "bandwidth", a: ["a"], oneWay: true, bytesPerSecond: 10_000 });
    near.link.send("y".repeat(100_000));
    group.run(3 * SECOND);
    expect(heard.bytes.length / 30_000).toBeCloseTo(1, 1);
    group.fault({ kind: "heal" });
    group.run(10 * MILLISECOND);
    expect(heard.bytes.length).toBe(100_001);
  });

  test("a world's own delay outlasts healing", () => {
    const { group, near } = linked();
    group.fault({ kind: "delay", a: ["a"], delay: 50 * MILLISECOND, terrain: true });
    recover(group.sim);
    group.fault({ kind: "heal" });
    near.link.send("x");
    expect(group.until(() => near.echoed === "x") / MILLISECOND).toBe(110);
  });

  test("a reset breaks open connections at both ends, and no later ones", () => {
    const { group, near, heard, dial } = linked();
    group.fault({ kind: "reset", a: ["b"] });
    expect(dial().events).toEqual(["connected"]);
    expect([near.events[1], ...heard.endings]).toEqual(Array(2).fill("Connection reset by peer"));
  });

  test("a client is on one side of a partition, and a console on none", () => {
    const { group, a, b } = linked();
    const place = group.sim.network.place("app");
    group.fault({ kind: "partition", a: ["a", "app"] });
    const ping = (node) => group.callThrough(new RedisClient(node, place), ["PING"], SECOND);
    const pong = reply.status("PONG");
    expect([ping(a), ping(b), group.call("b", "PING")]).toEqual([pong, undefined, pong]);
  });

  test("a limit that makes no sense is refused", () => {
    const { group } = linked();
    expect(() => group.fault({ kind: "bandwidth", a: ["a"], bytesPerSecond: 0 })).toThrow(
      "one byte",
    );
    expect(() => group.fault({ kind: "kill", node: "z" })).toThrow('no node named "z"');
    expect(group.sim.network.history).toEqual([]);
  });

  test("whatever the faults, each connection's echo is a prefix of what it sent", () => {
    for (let seed = 1; seed <= 30; seed++) {
      const { group, a, dial } = linked(seed);
      const random = new Random(seed);
      const ends = [];
      for (let round = 0; round < 20; round++) {
        group.fault(JSON.parse(JSON.stringify(randomFault(random, group.sim))));
        if (a.server.running && !a.paused) {
          ends.push({ end: dial(), server: a.server, sent: "" });
          for (const each of ends.filter(({ server }) => server === a.server)) {
            const bytes = random.hex(8).repeat(1 + random.below(2000));
            each.sent += bytes;
            each.end.link.send(bytes);
          }
        }
        group.run(random.below(800) * MILLISECOND);
      }
      recover(group.sim);
      group.run(10 * SECOND);
      for (const { end, server, sent } of ends) {
        expect(sent.startsWith(end.echoed), `seed ${seed}`).toBe(true);
        const alive = server.running && end.link.state !== "closed";
        if (alive) expect(end.echoed.length, `seed ${seed}`).toBe(sent.length);
      }
    }
  });
});

describe("MIGRATE between nodes", () => {
  function migrating() {
    const { group, b } = linked();
    group.call("a", "MSET", "k", "v", "j", "w");
    const migrate = (key, ip = b.ip) => group.call("a", "MIGRATE", ip, 6379, key, 0, 1000);
    const holders = (key) => ["a", "b"].filter((name) => group.call(name, "EXISTS", key) === 1);
    return { group, migrate, holders };
  }

  test("moves a key, and holds its caller up for the round trips", () => {
    const { group, migrate, holders } = migrating();
    group.fault({ kind: "delay", a: ["a"], delay: 50 * MILLISECOND });
    const start = group.now;
    expect(migrate("k")).toEqual(reply.ok);
    // The handshake, SELECT and RESTORE.
    expect((group.now - start) / MILLISECOND).toBeCloseTo(300, -1);
    expect(holders("k")).toEqual(["b"]);
    expect(group.call("a", "INFO", "stats")).toContain("migrate_cached_sockets:1");
    group.run(11 * SECOND);
    expect(group.call("a", "INFO", "stats")).toContain("migrate_cached_sockets:0");
  });

  test.each([
    [{ kind: "partition", a: ["a"] }, "reading"],
    [{ kind: "pause", node: "b" }, "reading"],
    [{ kind: "power", node: "b" }, "connecting"],
    [{ kind: "kill", node: "b" }, "writing"],
  ])("keeps the key after %j", (fault, stage) => {
    const { group, migrate, holders } = migrating();
    migrate("j");
    group.fault(fault);
    expect(migrate("k").text).toContain(`IOERR error or timeout ${stage}`);
    recover(group.sim);
    expect(holders("k")).toEqual(["a"]);
  });

  test("to itself times out", () => {
    const { migrate, holders } = migrating();
    expect(migrate("k", "127.0.0.1").text).toContain("timeout reading");
    expect(holders("k")).toEqual(["a"]);
  });
});
