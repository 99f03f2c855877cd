import { afterAll, beforeAll, describe, expect } from "vitest";
import { hasRealRedis, LAB_SERVER, type RunningServer, startServer } from "./real-redis";

export const poll = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });

/** One server for the tests of the enclosing block. */
export function serverForSuite(program: readonly string[], config = {}) {
  let server: RunningServer;
  beforeAll(async () => {
    server = await startServer(program, config);
  });
  afterAll(() => server?.stop());
  return () => server;
}

/** Runs the same tests on real Redis as well, which shows that they expect the right thing. */
export function describeOnBothServers(body: (program: readonly string[]) => void) {
  describe("redis-lab server", () => body(LAB_SERVER));
  describe.skipIf(!hasRealRedis())("redis-server", () => body(["redis-server"]));
}
