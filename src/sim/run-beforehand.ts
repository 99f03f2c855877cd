import type { Bytes } from "../common/bytes";
import { processCommand } from "../engine/server/dispatch";
import type { RedisProcess } from "./process";

/** Runs commands before the run, in no time, for data that `RedisProcess.preload` cannot make. */
export function runBeforehand(redis: RedisProcess, commands: Iterable<readonly Bytes[]>): void {
  redis.inNoTime(() => {
    const client = redis.server.createClient({ send: () => undefined });
    for (const argv of commands) processCommand(client, argv);
    client.close();
  });
}
