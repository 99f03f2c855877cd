import { upperCase } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import { isLazyFlush } from "../../memory/lazy-free";
import { defineCommands } from "../definition";
import { CommandError } from "../errors";
import { container, helpSubcommand } from "../help";
import { evalCommands } from "./eval";

const since = "2.6.0";
const ON_EVERY_NODE = ["request_policy:all_nodes", "response_policy:all_succeeded"];

export const scriptCommands = defineCommands("scripting", [
  ...evalCommands,
  container("SCRIPT", since, "Manage the cache of Lua scripts, which is never saved."),
  {
    name: "SCRIPT DEBUG",
    summary: "Turn on Redis's Lua debugger, which the lab does not have.",
    since: "3.2.0",
    syntax: "YES|SYNC|NO",
    arity: 3,
    flags: ["noscript"],
    run(_client, argv) {
      const mode = upperCase(argv[2]);
      if (mode === "NO") return reply.ok;
      throw new CommandError(
        mode === "YES" || mode === "SYNC"
          ? "ERR Redis Lab has no Lua debugger. Use redis.log, or MONITOR to see a script's commands"
          : "ERR Use SCRIPT DEBUG YES/SYNC/NO",
      );
    },
  },
  {
    name: "SCRIPT EXISTS",
    summary: "Tell for each SHA-1 whether its script is cached.",
    since,
    syntax: "sha1 [sha1 ...]",
    arity: -3,
    flags: ["noscript"],
    tips: ["request_policy:all_shards", "response_policy:agg_logical_and"],
    run: ({ server }, argv) => argv.slice(2).map((sha) => (server.scripts.cache.find(sha) ? 1 : 0)),
  },
  {
    name: "SCRIPT FLUSH",
    summary: "Forget every cached script.",
    since,
    syntax: "[ASYNC|SYNC]",
    arity: -2,
    flags: ["noscript"],
    tips: ON_EVERY_NODE,
    run({ server }, argv) {
      if (argv.length > 3 || !["SYNC", "ASYNC"].includes(upperCase(argv.at(2) ?? "SYNC"))) {
        throw new CommandError("ERR SCRIPT FLUSH only support SYNC|ASYNC option");
      }
      const { cache } = server.scripts;
      server.memory.lazyFree.releaseTable(cache.size, cache.bytes, isLazyFlush(server, argv.at(2)));
      cache.flush();
      return reply.ok;
    },
  },
  {
    name: "SCRIPT KILL",
    summary: "Stop a busy script, unless it has already written.",
    since,
    syntax: "",
    arity: 2,
    flags: ["noscript", "allow_busy"],
    tips: ["request_policy:all_shards", "response_policy:one_succeeded"],
    run: ({ server }) => server.scripts.kill("eval"),
  },
  {
    name: "SCRIPT LOAD",
    summary: "Compile and cache a script without running it, and give its SHA-1.",
    since,
    syntax: "script",
    arity: 3,
    flags: ["noscript", "stale"],
    tips: ON_EVERY_NODE,
    run: ({ server }, argv) => server.scripts.cache.load(argv[2]).sha,
  },
  helpSubcommand("SCRIPT", "5.0.0"),
]);
