import { expose } from "comlink";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Lab } from "../../lab/lab";
import { WorkerSession } from "./worker-session";

/** A real lab behind a real message port, whose answers a test can hold back. */
function startWorker(failsOn) {
  const { port1, port2 } = new MessageChannel();
  const lab = new Lab(() => now);
  const worker = Object.assign(port1, {
    calls: [],
    held: undefined,
    terminate: () => port1.close(),
  });
  const methods = ["scenarios", "reference", "open", "restore", "act", "tick", "manageData"].map(
    (name) => [
      name,
      async (...args) => {
        worker.calls.push({ name, args });
        if (failsOn(name, args)) throw new Error("out of memory");
        if (worker.held) await worker.held.promise;
        return lab[name](...args);
      },
    ],
  );
  expose(Object.fromEntries(methods), port2);
  return worker;
}

function hold(worker) {
  let release;
  worker.held = { promise: new Promise((resolve) => (release = resolve)) };
  return () => {
    worker.held = undefined;
    release();
  };
}

let now, onFrame, workers, session, failsOn, events;
const state = () => session.store.getState();

async function frames(count, gapMs = 100) {
  for (let frame = 0; frame < count; frame++) {
    onFrame((now += gapMs));
    await new Promise((resolve) => setImmediate(resolve));
    await new Promise((resolve) => setImmediate(resolve));
  }
}

/** Draws frames with the clock held still. */
function until(condition) {
  const check = async () => {
    await frames(1, 0);
    expect(condition()).toBeTruthy();
  };
  return vi.waitFor(check, { interval: 1, timeout: 10_000 });
}

function send(...argv) {
  session.act({ type: "command", console: 1, side: 0, argv });
}

async function call(...argv) {
  events.length = 0;
  send(...argv);
  const reply = () => events.find(({ kind }) => kind === "reply");
  await until(reply);
  return JSON.stringify(reply().lines);
}

async function open(scenario) {
  session.open({ scenario, knobs: scenario === "reactor" ? { keys: 10, clients: 2 } : {} });
  await until(() => state().worker === "running" && state().setup?.scenario === scenario);
}

beforeEach(() => {
  [now, workers, events, failsOn] = [1_000_000, [], [], () => false];
  vi.stubGlobal("requestAnimationFrame", (callback) => (onFrame = callback));
  vi.stubGlobal("cancelAnimationFrame", () => {});
  session = new WorkerSession(() => {
    workers.push(startWorker((...call) => failsOn(...call)));
    return workers.at(-1);
  });
  session.onConsoleEvent((event) => events.push(event));
});

afterEach(() => {
  session.dispose();
  vi.unstubAllGlobals();
});

describe("a session", () => {
  test("holds a command until a lab is open", async () => {
    send("SET", "early", "bird");
    await frames(3);
    expect(workers[0].calls).toEqual([]);
    await open("sandbox");
    await until(() => events.some(({ kind }) => kind === "reply"));
    expect(await call("GET", "early")).toContain("bird");
  });

  test("has one tick in flight, however many frames pass", async () => {
    await open("sandbox");
    await frames(5);
    workers[0].calls.length = 0;
    hold(workers[0]);
    await frames(10);
    expect(workers[0].calls.map(({ name }) => name)).toEqual(["tick"]);
  });

  test("carries a view for as long as anyone watches it", async () => {
    await open("sandbox");
    const views = () => Object.keys(state().frame.worlds[0].views);
    const [stopFirst, stopSecond] = [session.watch("metrics", {}), session.watch("metrics", {})];
    await until(() => views().includes("metrics"));
    stopFirst();
    await frames(5);
    expect(views()).toEqual(["metrics"]);
    stopSecond();
    await until(() => views().length === 0);
  });

  test("reports a refused setup, and opens the next", async () => {
    session.open({ scenario: "reactor", variants: ["nonsense"] });
    await until(() => state().error);
    expect(state()).toMatchObject({ error: expect.stringContaining("nonsense"), restarts: 0 });
    await open("sandbox");
    expect(state().error).toBeUndefined();
  });
});

describe("the watchdog", () => {
  beforeEach(async () => {
    await open("sandbox");
    await call("SET", "tea", "oolong");
  });

  test("lets a ten-second command finish", async () => {
    const release = hold(workers[0]);
    await frames(100);
    expect(state()).toMatchObject({ slow: true, restarts: 0 });
    release();
    await until(() => !state().slow);
    expect(workers).toHaveLength(1);
  });

  test("waits for data to be replaced, however long that takes", async () => {
    await frames(1);
    const release = hold(workers[0]);
    const replacing = session.manageData({ type: "reset" });
    await frames(300);
    expect([state().slow ?? false, state().restarts]).toEqual([false, 0]);
    release();
    await replacing;
  });

  test("waits longer for a worker that has been slow and has answered", async () => {
    for (const seconds of [10, 35]) {
      const release = hold(workers[0]);
      await frames(4 * seconds, 250);
      expect(state()).toMatchObject({ slow: true, restarts: 0 });
      release();
      await until(() => !state().slow);
    }
  });

  test("gives a rebuild twice as long as the one that it gave up on", async () => {
    // No answer can arrive while this runs.
    const isReplacedWithin = (seconds) => {
      const count = workers.length;
      for (let waited = 0; workers.length === count && waited < seconds; waited += 0.25) {
        onFrame((now += 250));
      }
      return workers.length > count;
    };
    expect(isReplacedWithin(21)).toBe(true);
    expect(isReplacedWithin(61)).toBe(true);
    expect(isReplacedWithin(110)).toBe(false);
    expect(await call("GET", "tea")).toContain("oolong");
  });

  test("does not count an hour without frames", async () => {
    hold(workers[0]);
    await frames(2);
    await frames(1, 3_600_000);
    await frames(2);
    expect(state().slow).toBeFalsy();
    expect(state().restarts).toBe(0);
  });

  test("replaces a stuck worker, with the data and the settings", async () => {
    session.act({ type: "speed", speed: 5000 });
    await until(() => state().frame.transport.speed === 5000);
    hold(workers[0]);
    await frames(210);
    await until(() => state().restarts === 1 && state().worker === "running");
    expect(await call("GET", "tea")).toContain("oolong");
    expect(state().frame.transport.speed).toBe(5000);
  });

  test("does not run again a command that was never answered", async () => {
    session.act({ type: "stepThrough", on: true });
    send("SET", "tea", "poison");
    session.act({ type: "stepThrough", on: false });
    await until(() => events.some(({ kind }) => kind === "queued"));
    session.restartWorker();
    await until(() => state().worker === "running");
    expect(await call("GET", "tea")).toContain("oolong");
  });

  test("rebuilds a sandbox that was not on show when the worker died", async () => {
    await open("reactor");
    workers[0].onerror({ message: "gone" });
    await until(() => state().worker === "running");
    expect(state()).toMatchObject({ fault: "gone", setup: { scenario: "reactor" } });
    await open("sandbox");
    expect(await call("GET", "tea")).toContain("oolong");
  });

  test("gives up after three failures in a row, and can start afresh", async () => {
    failsOn = (name) => name === "restore";
    workers[0].onerror({ message: "gone" });
    await until(() => state().worker === "failed");
    await frames(300);
    expect(workers).toHaveLength(3);
    expect(state().fault).toBe("out of memory");

    session.restartWorker({ afresh: true });
    await until(() => state().worker === "running");
    expect(await call("GET", "tea")).toContain("nil");
  });

  test("forgives failures that are far apart", async () => {
    for (let failure = 1; failure <= 4; failure++) {
      await frames(60);
      workers.at(-1).onerror({ message: "gone" });
      await until(() => state().worker === "running");
    }
    expect(await call("GET", "tea")).toContain("oolong");
  });
});
