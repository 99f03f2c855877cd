import { expect, test } from "vitest";
import { encodeCommand } from "../common/resp/encode";
import { MILLISECOND, SECOND } from "../common/time";
import { Link } from "./link";
import { RedisProcess } from "./process";
import { Simulation } from "./simulation";

/** A server with clients that have connected, and a record of the steps from then on. */
function start(clientCount, config = {}) {
  const sim = new Simulation(1, 0);
  const redis = new RedisProcess(sim, { config, cores: 4 });
  const clients = Array.from({ length: clientCount }, () => {
    const client = {
      received: "",
      send: (...lines) => link.send(lines.map((line) => encodeCommand(line.split(" "))).join("")),
    };
    const link = new Link(redis, { received: (bytes) => (client.received += bytes), closed() {} });
    return client;
  });
  const run = (duration) => {
    const steps = [];
    redis.server.trace = (event) =>
      event.kind === "step" && steps.push({ ...event, ...event.step });
    sim.scheduler.runUntil(sim.scheduler.now + duration);
    return steps;
  };
  run(5 * MILLISECOND);
  return { redis, clients, run };
}

const names = (steps) => steps.map(({ name }) => name);

test("a pipeline is one read, its commands, and one write in beforeSleep", () => {
  const { clients, run } = start(1);
  clients[0].send("INCR n", "INCR n", "INCR n");
  const path = ["poll", "read", "execute", "execute", "execute", "beforeSleep", "write"];
  expect(names(run(MILLISECOND))).toEqual(path);
  expect(clients[0].received).toBe(":1\r\n:2\r\n:3\r\n");
});

test("an idle server wakes only for cron, ten times a second", () => {
  const { run } = start(3);
  const steps = run(SECOND);
  expect(steps.filter(({ name }) => name === "poll")).toHaveLength(10);
  expect(names(steps.slice(0, 5))).toEqual([
    "poll",
    "cronClients",
    "cronExpiry",
    "cronTables",
    "beforeSleep",
  ]);
});

test("a huge reply is written in pieces, and other clients are served in between", () => {
  const { clients, run } = start(2);
  clients[0].send("SETRANGE big 3000000 x");
  run(10 * MILLISECOND);
  clients[0].send("GET big");
  run(0.8 * MILLISECOND);
  clients[1].send("PING");
  const steps = run(0.2 * MILLISECOND);
  expect(clients[1].received).toBe("+PONG\r\n");
  expect(steps.some(({ ready }) => ready?.some(({ event }) => event === "write"))).toBe(true);
  expect(clients[0].received.length).toBeLessThan(3_000_000);
  run(10 * MILLISECOND);
  expect(clients[0].received).toBe(`:3000001\r\n$3000001\r\n${"\0".repeat(3_000_000)}x\r\n`);
});

test("keys that expire together use up the cycle's budget, and fast cycles catch up", () => {
  const { redis, run } = start(0);
  const [db] = redis.server.databases;
  redis.preload(150_000, (index) => `key:${index}`, "v");
  db.values.observe(({ key }) => db.setDeadline(key, 50));
  const steps = run(2 * SECOND);
  const slow = steps.find(({ name }) => name === "cronExpiry");
  expect(slow.outOfTime).toBe(true);
  expect((slow.end - slow.start) / MILLISECOND).toBeCloseTo(25, 0);
  expect(names(steps)).toContain("fastExpiry");
  expect(db.values.size).toBe(0);
});

test("threads wake at twice their number of pending writes, and park below it", () => {
  const { clients, run } = start(8, { "io-threads": 4 });
  const ping = (count) => {
    for (const client of clients.slice(0, count)) client.send("PING");
    return run(MILLISECOND);
  };
  expect(names(ping(7))).not.toContain("deal");
  const deal = ping(8).find(({ name }) => name === "deal");
  expect(deal).toMatchObject({
    phase: "write",
    woke: true,
    lanes: [
      [10, 6],
      [9, 5],
      [8, 4],
      [7, 3],
    ],
  });
  expect(names(ping(1))).toContain("park");
});

test("a fault in the loop stops the server with its cause, and a restart has the data", () => {
  const { redis, clients, run } = start(1);
  clients[0].send("SET k v");
  redis.server.expiry.runSlow = () => {
    throw new Error("broken");
  };
  run(SECOND);
  expect(redis.server.running).toBe(false);
  expect(redis.log.join("\n")).toMatch(/Internal error in the event loop: Error: broken/);
  redis.start();
  expect(redis.server.databases[0].lookupRead("k").read()).toBe("v");
});
