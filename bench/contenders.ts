import { createRequire } from "node:module";
import { promisify } from "node:util";
import type * as Library from "../src/library";
import type { Command } from "./workload";

/** Returns the reply, or a promise of it. */
export type Send = (command: Command) => unknown;

type Methods = Record<string, (...args: unknown[]) => unknown>;

export const OURS = "createRedis";
/** What users get, and not the source under a loader that slows every import's use. */
const BUILT_LIBRARY = "redis-lab";
const require = createRequire(import.meta.url);

/** These peers' typings do not describe their default exports as classes. */
function instantiate(peer: unknown): object {
  return new (peer as new () => object)();
}

function callingMethods(client: object): Send {
  return ([name, ...args]) => (client as Methods)[name](...args);
}

/** Each peer is called through its own most direct interface, with no socket. */
export const CONTENDERS: Readonly<Record<string, () => Promise<Send>>> = {
  async [OURS]() {
    const redis = await ((await import(BUILT_LIBRARY)) as typeof Library).createRedis();
    return (command) => redis.call(...command);
  },
  async "ioredis-mock"() {
    const { default: Mock } = await import("ioredis-mock");
    return callingMethods(instantiate(Mock));
  },
  async "js-redis-server"() {
    const client = await (await import("js-redis-server")).createInMemoryClient();
    return (command) => client.command(...command);
  },
  "redis-mock"() {
    const client = (require("redis-mock") as { createClient(): Methods }).createClient();
    const methods: Methods = {};
    return Promise.resolve(([name, ...args]) =>
      (methods[name] ??= promisify(client[name]).bind(client))(...args),
    );
  },
  async "memory-cache"() {
    const { default: MemoryCache } = await import("@outofsync/memory-cache");
    return callingMethods(instantiate(MemoryCache));
  },
};
