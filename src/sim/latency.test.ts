import { expect, test } from "vitest";
import { isTagged } from "../common/resp/reply";
import { MILLISECOND, SECOND } from "../common/time";
import { processCommand } from "../engine/server/dispatch";
import { encodeCommand } from "../common/resp/encode";
import { Link } from "./link";
import { RedisProcess } from "./process";
import { Simulation } from "./simulation";

/** `run` sends commands and lets time pass; `ask` looks at the server from the side. */
function start(config = {}) {
  const sim = new Simulation(1, 0);
  const redis = new RedisProcess(sim, {
    config: { "latency-monitor-threshold": 1, "enable-debug-command": "yes", ...config },
  });
  const link = new Link(redis, { received() {}, closed() {} });
  const observer = redis.server.createClient({ send() {} });
  return {
    redis,
    run(duration, ...lines) {
      for (const line of lines) link.send(encodeCommand(line.split(" ")));
      sim.scheduler.runUntil(sim.scheduler.now + duration);
    },
    ask(line) {
      const answer = processCommand(observer, line.split(" "));
      return isTagged(answer) && "text" in answer ? answer.text : answer;
    },
  };
}

test("slow work that nobody scripted shows as Redis's events, and the doctor answers each", () => {
  const { run, ask } = start({ appendonly: true, appendfsync: "always" });
  expect(ask("LATENCY DOCTOR")).toMatch(/^Nothing has held up/);
  const members = Array.from({ length: 100_000 }, (_, i) => `m${i}`).join(" ");
  run(
    2 * SECOND,
    "DEBUG POPULATE 50000 key 2000",
    `SADD big ${members}`,
    "PEXPIRE big 1",
    "BGSAVE",
  );
  const events = ask("LATENCY LATEST").map(([event]) => event);
  expect(events).toEqual(
    expect.arrayContaining(
      "command fast-command fork expire-del expire-cycle aof-fsync-always".split(" "),
    ),
  );
  const report = ask("LATENCY DOCTOR");
  for (const advice of ["slowlog-log-slower-than 1000", "UNLINK", "page table", "everysec"]) {
    expect(report).toContain(advice);
  }
});

test("the monitor keeps each second's worst spike, the last 160 of them, and the worst ever", () => {
  const { run, ask } = start();
  run(SECOND, "DEBUG SLEEP 0.1", "DEBUG SLEEP 0.5", "DEBUG SLEEP 0.2");
  expect(ask("LATENCY HISTORY command")).toEqual([[0, 500]]);
  for (let second = 0; second < 170; second++) run(SECOND, "DEBUG SLEEP 0.002");
  expect(ask("LATENCY HISTORY command")).toHaveLength(160);
  expect(ask("LATENCY LATEST")).toEqual([["command", 170, 2, 500]]);
});

test("LATENCY GRAPH scales its bars between the lowest spike and the highest", () => {
  const { run, ask } = start();
  run(100 * SECOND, "DEBUG SLEEP 0.01");
  for (const ms of [50, 90, 130]) run(5 * SECOND, `DEBUG SLEEP ${ms / 1000}`);
  const [title, , ...rows] = ask("LATENCY GRAPH command").split("\n");
  expect(title).toBe("command - high 130 ms, low 10 ms (all time high 130 ms)");
  expect(rows.slice(0, 5)).toEqual(["   #", "  #|", " o||", "_|||", "    "]);
  const ageOf = (column) => rows.slice(5).map((row) => row[column] ?? "");
  expect([0, 1].map((column) => ageOf(column).join("").trim())).toEqual([
    "1m",
    expect.stringMatching(/^1[45]s$/),
  ]);
});

test("with a threshold of zero nothing is recorded", () => {
  const { run, ask } = start({ "latency-monitor-threshold": 0 });
  run(SECOND, "DEBUG SLEEP 0.5");
  expect(ask("LATENCY LATEST")).toEqual([]);
  expect(ask("LATENCY DOCTOR")).toMatch(/monitor is off/);
});

test("DEBUG PAUSE-CRON holds back expiry until it is lifted", () => {
  const { run, ask } = start();
  run(SECOND, "DEBUG PAUSE-CRON 1", "SET k v PX 10");
  expect(ask("DBSIZE")).toBe(1);
  run(200 * MILLISECOND, "DEBUG PAUSE-CRON 0");
  expect(ask("DBSIZE")).toBe(0);
});

test("DEBUG SEGFAULT loses what only a clean shutdown would have saved", () => {
  const { redis, run } = start();
  run(SECOND, "SET kept 1", "SAVE", "SET lost 1", "DEBUG SEGFAULT");
  expect(redis.server.running).toBe(false);
  redis.start();
  const { values } = redis.server.databases[0];
  expect([values.size, values.find("kept") !== undefined]).toEqual([1, true]);
});

test("loglevel decides what is logged", () => {
  const logAt = (loglevel) => {
    const { redis, run } = start({ loglevel });
    run(6 * SECOND, "SET k v", "SAVE");
    return redis.log.join("\n");
  };
  expect(logAt("verbose")).toMatch(
    / - Accepted [^]* \* DB saved[^]* - DB 0: 1 keys \(0 volatile\)/,
  );
  expect(logAt("notice")).not.toMatch(/ - /);
  expect(logAt("warning")).not.toMatch(/ \* /);
});
