import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { waitUntil } from "../support/real-cluster";
import { hasRealRedis, LAB_SERVER, LOOPBACK, startRealRedis } from "../support/real-redis";
import { type Running, startSentinel } from "../support/real-sentinel";
import { poll } from "../support/running-server";

/** Ages, and counts that depend on the instant of asking. */
const FLEETING = /^(last-|info-refresh|role-reported-time|link-pending|slave-repl-offset)/;
const OTHER_ID = "f".repeat(40);

function steady(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return value.map((item, at) => (FLEETING.test(value[at - 1]) ? typeof item : steady(item)));
}

describe.skipIf(!hasRealRedis())("a Sentinel's replies", () => {
  const running: { stop(): Promise<void> }[] = [];
  let pair: Running[];
  let port: number;

  const ask = (line: string) =>
    Promise.all(
      pair.map((each) => each.call(...line.split(" ").map((word) => word.replace('""', "")))),
    );

  async function agreeOn(script: string) {
    for (const line of script.split(/\s*[;\n]\s*/)) {
      const [ours, real] = (await ask(line)).map(steady);
      expect.soft(ours, line).toEqual(real);
    }
  }

  beforeAll(async () => {
    const master = await startRealRedis({ "repl-diskless-sync-delay": "0" });
    port = master.port;
    const replica = await startRealRedis({ replicaof: `${LOOPBACK} ${port}` });
    running.push(master, replica);
    await waitUntil(async () => replica.log().includes("Finished with success"));
    // They share an id, so that each takes the other's hello messages for its own.
    const lines = [
      `sentinel myid ${"a".repeat(40)}`,
      `sentinel monitor shop ${LOOPBACK} ${port} 2`,
    ];
    pair = await Promise.all(
      [LAB_SERVER, ["redis-server"]].map((each) => startSentinel(each, lines)),
    );
    running.push(...pair);
    for (const each of pair)
      await waitUntil(async () =>
        String(await each.call("SENTINEL", "REPLICAS", "shop")).includes(",ok,"),
      );
  }, 60_000);
  afterAll(() => Promise.all(running.map((each) => each.stop())));

  test("to questions", () =>
    agreeOn(`ROLE; INFO sentinel; INFO keyspace; PING; GET k; CONFIG GET port; MULTI; PUBLISH news hi
      SENTINEL; SENTINEL nonsense; SENTINEL MYID; SENTINEL MASTERS; SENTINEL MASTER shop; SENTINEL MASTER x
      SENTINEL REPLICAS shop; SENTINEL SLAVES shop; SENTINEL REPLICAS x; SENTINEL SENTINELS shop
      SENTINEL GET-MASTER-ADDR-BY-NAME shop; SENTINEL GET-MASTER-ADDR-BY-NAME x; SENTINEL MASTER
      SENTINEL CKQUORUM shop; SENTINEL PENDING-SCRIPTS; SENTINEL DEBUG; SENTINEL INFO-CACHE x; COMMAND COUNT`));

  test("to votes and hello messages", () => {
    const opinion = `SENTINEL IS-MASTER-DOWN-BY-ADDR ${LOOPBACK}`;
    const hello = (id: string, epoch: number) =>
      `PUBLISH __sentinel__:hello ${LOOPBACK},0,${id},${epoch},shop,${LOOPBACK},${port},0`;
    return agreeOn(`${opinion} ${port} 1 *; ${opinion} ${port} 2 ann; ${opinion} ${port} 2 bob
      ${opinion} ${port} 1 bob; ${opinion} ${port} 3 bob; ${opinion} 1 9 bob; ${opinion} x 1 *; ${opinion} 1 x *
      PUBLISH __sentinel__:hello junk; ${hello("e".repeat(40), 8)}; ${opinion} ${port} 5 ann
      ${hello(OTHER_ID, 0)}; SENTINEL SENTINELS shop; SENTINEL CKQUORUM shop`);
  });

  test("to changes, and the events that they publish", async () => {
    const listeners = pair.map(
      ({ port }) => new Redis({ host: LOOPBACK, port, enableReadyCheck: false }),
    );
    const events = listeners.map((): string[] => []);
    for (const [side, listener] of listeners.entries()) {
      listener.on("pmessage", (_, type, text) => events[side].push(`${type} ${text}`));
      await listener.psubscribe("*");
    }
    await agreeOn(`SENTINEL MONITOR b ${LOOPBACK} 0 1; SENTINEL MONITOR b ${LOOPBACK} 0 1
      SENTINEL MONITOR c ${LOOPBACK} 0 0; SENTINEL MONITOR c ${LOOPBACK} x 1; SENTINEL MONITOR c ${LOOPBACK} 0 x
      SENTINEL MONITOR c ${LOOPBACK} 70000 1; SENTINEL MONITOR c localhost 0 1; SENTINEL FAILOVER b; SENTINEL FAILOVER x
      SENTINEL SET b quorum 3 Parallel-Syncs 2 auth-pass pw auth-user me; SENTINEL SET b quorum 0
      SENTINEL SET b failover-timeout 9 down-after-milliseconds x; SENTINEL SET b quorum 2 quorum; SENTINEL SET b x 1
      SENTINEL SET b rename-command CONFIG x; SENTINEL SET b rename-command CONFIG ""; SENTINEL SET b rename-command x
      SENTINEL SET b notification-script x; SENTINEL SET b master-reboot-down-after-period 0; SENTINEL SET x quorum 1
      SENTINEL MASTER b; SENTINEL INFO-CACHE b b; SENTINEL CKQUORUM b; SENTINEL RESET b*; SENTINEL RESET x
      SENTINEL CONFIG GET *; SENTINEL CONFIG SET announce-port 70000; SENTINEL CONFIG SET x 1; SENTINEL CONFIG x
      SENTINEL CONFIG SET Announce-Hostnames YES; SENTINEL CONFIG SET resolve-hostnames 1; SENTINEL CONFIG GET ANN*
      SENTINEL DEBUG ask-period 500; SENTINEL DEBUG ask-period 0; SENTINEL DEBUG ask-period; SENTINEL DEBUG
      SENTINEL SIMULATE-FAILURE help; SENTINEL SIMULATE-FAILURE x; SENTINEL SIMULATE-FAILURE crash-after-promotion
      SENTINEL FLUSHCONFIG; SENTINEL REMOVE x; SENTINEL REMOVE b; INFO sentinel`);
    for (const heard of events) await poll(() => heard.at(-1)).toMatch(/^-monitor/);
    for (const listener of listeners) listener.disconnect();
    expect(events[0]).toEqual(events[1]);
  });

  test("about the command table, HELLO and INFO", async () => {
    const outline = (commands): unknown =>
      commands.map((each) => [each[0], each[1], each[2], each[6], outline(each[9])]).sort();
    const [ours, real] = (await ask("COMMAND")).map(outline);
    expect(ours).toEqual(real);
    const hellos = (await ask("HELLO 2")).map((fields) =>
      (fields as unknown[]).filter((each) => typeof each === "string"),
    );
    expect(hellos[0]).toEqual(hellos[1]);
    const titles = (await ask("INFO everything")).map((text) =>
      String(text).match(/^(# |redis_mode).*/gm),
    );
    expect(titles[0]).toEqual(titles[1]);
  });
});
