import { expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import { createRedis } from "../../library";

test("the library's inbox gets invalidations, and no reply", async () => {
  const redis = await createRedis({ seed: 1 });
  const watcher = redis.connect();
  for (const client of [redis, watcher]) client.call("HELLO", 3);
  redis.call("CLIENT", "TRACKING", "ON");
  watcher.call("CLIENT", "TRACKING", "ON", "BCAST");
  redis.call("GET", "n");
  expect(redis.call("INCR", "n")).toBe(1);
  for (const client of [redis, watcher]) {
    expect(client.takeMessages()).toEqual([["invalidate", ["n"]]]);
  }
});

test("a table far over its limit shrinks a little more with each command", () => {
  const { server, run } = stillServer();
  run("CLIENT TRACKING ON");
  run(["MGET", ...Array.from({ length: 1000 }, (_, index) => `key:${index}`)]);
  run("CONFIG SET tracking-table-max-keys 10");
  const sizes = Array.from({ length: 5 }, () => (run("PING"), server.tracking.readers.size));
  expect(sizes).toEqual([900, 700, 400, 10, 10]);
  expect(server.tracking.items).toBe(10);
});

test("an overlap anywhere among the prefixes leaves tracking off", () => {
  const { run } = stillServer();
  const prefixes = Array.from({ length: 20_000 }, (_, index) => ["PREFIX", `${index}:`]).flat();
  expect(run(["CLIENT", "TRACKING", "ON", "BCAST", ...prefixes, "PREFIX", "19999:x"])).toMatch(
    "Prefix '19999:' overlaps with another provided prefix '19999:x'",
  );
  expect(run("CLIENT GETREDIR")).toBe(-1);
});
