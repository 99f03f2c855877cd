import { isTagged, type Reply } from "../../src/common/resp/reply";
import { MILLISECOND } from "../../src/common/time";
import { NO_REPLY } from "../../src/engine/commands/definition";
import type { Config } from "../../src/engine/config/settings";
import { TAB_LIMITS } from "../../src/engine/limits";
import { MemoryDisk } from "../../src/engine/persistence/memory-disk";
import { processCommand } from "../../src/engine/server/dispatch";
import { loadLua } from "../../src/engine/scripting/loader";
import { Server } from "../../src/engine/server/server";
import { StillHost } from "../../src/engine/still-host";
import { type Command, toArgv } from "./steps";

await loadLua();

export const START_MS = 1_000_000_000_000;

/** A server whose event loop never runs, so that only commands can expire keys or move buckets. */
export function stillServer({
  seed = 1,
  config = {} as Partial<Config>,
  limits = TAB_LIMITS,
  disk = new MemoryDisk(),
} = {}) {
  const host = new StillHost(seed, START_MS, limits, disk);
  const server = new Server(host, config);
  const client = server.createClient({ send: () => undefined });
  const writes: string[] = [];
  server.propagation.sinks.add((_, argv) => writes.push(argv.join(" ")));

  /** A status or an error comes back as its text. */
  function run(command: Command): Reply {
    const outcome = processCommand(client, toArgv(command));
    if (outcome === NO_REPLY) throw new Error("The command did not answer");
    const isText = isTagged(outcome) && outcome.kind !== "double" && "text" in outcome;
    return isText ? outcome.text : outcome;
  }

  return {
    server,
    run,
    /** What the commands send to replicas and the AOF. */
    propagated(...commands: Command[]) {
      writes.length = 0;
      commands.forEach(run);
      return [...writes];
    },
    wait(milliseconds: number) {
      host.clock.now += milliseconds * MILLISECOND;
    },
  };
}
