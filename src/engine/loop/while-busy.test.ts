import { expect, test } from "vitest";
import { toArgv } from "../../../test/support/steps";
import { encodeCommand } from "../../common/resp/encode";
import { MILLISECOND } from "../../common/time";
import { Link } from "../../sim/link";
import { RedisProcess } from "../../sim/process";
import { Simulation } from "../../sim/simulation";
import { loadLua } from "../scripting/loader";

await loadLua();

const BUSY =
  "-BUSY Redis is busy running a script. You can only call SCRIPT KILL or SHUTDOWN NOSAVE.\r\n";
const evaluate = (script) => ["EVAL", script, 0];
/** About 60 ms. */
const SPIN = "for i = 1, 1e7 do end";

function start(config = {}) {
  const sim = new Simulation(1, 0);
  const redis = new RedisProcess(sim, { config: { "busy-reply-threshold": 20, ...config } });
  const wait = (ms) => sim.scheduler.runUntil(sim.scheduler.now + ms * MILLISECOND);
  const connect = () => {
    let received = "";
    const link = new Link(redis, { received: (bytes) => (received += bytes), closed() {} });
    /** Sends the commands, and returns all that has arrived a little later. */
    const ask = (...commands) => {
      for (const command of commands) link.send(encodeCommand(toArgv(command)));
      wait(3);
      return [received, (received = "")][0];
    };
    return Object.assign(ask, { link });
  };
  wait(10);
  return { redis, wait, connect, first: connect(), second: connect() };
}

test("others wait until the threshold, are then told BUSY, and can kill the script", () => {
  const { first, second, wait, redis } = start();
  first(evaluate("while true do pcall(function() while true do end end) end"), "PING");
  expect(second("GET k")).toBe("");
  wait(20);
  expect(second("SHUTDOWN", "FUNCTION KILL")).toBe(BUSY.repeat(3));
  expect(redis.log.at(-1)).toContain("Slow script detected");
  expect(second("SCRIPT KILL")).toBe("+OK\r\n");
  expect(first()).toMatch(/^-ERR Script killed by user .* on @user_script:1\.\r\n\+PONG\r\n$/);
  expect(second("SCRIPT KILL", evaluate("return 1"))).toMatch(/^-NOTBUSY .*\r\n:1\r\n$/);
});

test("a script inside MULTI can be killed, and the transaction goes on", () => {
  const { first, second, wait } = start();
  first("MULTI", "INCR n", evaluate("while true do end"), "INCR n", "EXEC");
  wait(20);
  expect(second("MULTI", "GET n", "EXEC")).toMatch(/^\+OK\r\n-BUSY .*\r\n-EXECABORT .*BUSY/);
  second("SCRIPT KILL");
  expect(first()).toMatch(/\*3\r\n:1\r\n-ERR Script killed .*\r\n:2\r\n$/);
});

test("a script that has written cannot be killed, and a restart undoes only its writes", () => {
  const { first, second, wait, redis, connect } = start({ appendonly: true });
  first("SET mine safe", evaluate("redis.call('del', 'mine') while true do end"));
  wait(20);
  expect(second("SCRIPT KILL")).toMatch(/^-UNKILLABLE/);
  second("SHUTDOWN NOSAVE");
  expect(redis.server.running).toBe(false);
  redis.start();
  wait(10);
  expect(connect()("GET mine")).toBe("$4\r\nsafe\r\n");
});

test("a busy script stays atomic: no key expires and no waiter is served", () => {
  const { first, second, wait, connect } = start();
  const waiter = connect();
  waiter("BLPOP q 0");
  const script = `redis.call('rpush', 'q', 'a') ${SPIN} return {redis.call('get', 'k'), redis.call('llen', 'q')}`;
  first("SET k v PX 10", evaluate(script));
  wait(20);
  expect(second("PING", "WATCH k", "UNWATCH")).toBe(`${BUSY}+OK\r\n+OK\r\n`);
  expect(waiter()).toBe("");
  wait(100);
  expect(first()).toContain("*2\r\n$1\r\nv\r\n:1\r\n");
  expect(waiter()).toBe("*2\r\n$1\r\nq\r\n$1\r\na\r\n");
});

test("a script outlives its client, and is one entry of the slow log", () => {
  const { first, second, wait, redis } = start({ "io-threads": 2, "io-threads-do-reads": true });
  first(evaluate(`${SPIN} redis.call('set', 'k', 'done')`));
  first.link.close();
  wait(100);
  expect(second("GET k")).toBe("$4\r\ndone\r\n");
  expect(redis.server.clients.size).toBe(1);
  expect(redis.server.slowlog.entries.map(({ micros }) => micros > 20_000)).toEqual([true]);
});

test("a script that cannot be suspended is stopped, but one slow command is not held against it", () => {
  const { first, wait, redis } = start({ "enable-debug-command": "yes" });
  Object.assign(redis.server.host, { longestStall: 10 * MILLISECOND });
  first(evaluate("table.sort({1, 2, 3}, function() while true do end end)"));
  wait(20);
  expect(first()).toContain("stopped after 10 ms in one library call");
  first("DEBUG SET-DISABLE-DENY-SCRIPTS 1");
  first(evaluate("redis.call('debug', 'sleep', 0.05) return 1"));
  wait(60);
  expect(first()).toBe(":1\r\n");
});

test("a busy function shows in FUNCTION STATS, and only FUNCTION KILL stops it", () => {
  const { first, second, wait } = start();
  const spin = "redis.register_function('spin', function(keys) while keys[1] do end return 1 end)";
  first(["FUNCTION", "LOAD", `#!lua name=slow\n${spin}`], "FCALL spin 1 k");
  wait(20);
  expect(second("SCRIPT KILL")).toBe(BUSY.replace("SCRIPT", "FUNCTION"));
  expect(second("FUNCTION STATS")).toMatch(/name.*spin.*FCALL.*spin.*duration_ms\r\n:2\d\r\n/s);
  expect(second("FUNCTION KILL")).toBe("+OK\r\n");
  expect(first("FCALL spin 0")).toMatch(/-ERR Script killed .* on @user_function:2\.\r\n:1\r\n$/);
});
