import { asCString, type Bytes, upperCase } from "../../../common/bytes";
import { matchesGlobIgnoringCase } from "../../../common/glob";
import { type Reply, reply } from "../../../common/resp/reply";
import { isLazyFlush } from "../../memory/lazy-free";
import type { Library } from "../../scripting/functions/registry";
import { encodeLibraries } from "../../scripting/functions/saved";
import type { ScriptRun } from "../../scripting/run";
import type { Client } from "../../server/client";
import { Work } from "../../work";
import { type Argv, defineCommands } from "../definition";
import { CommandError } from "../errors";
import { container, helpSubcommand, subcommandSyntaxError } from "../help";
import { fcallCommands } from "./fcall";
import { load, restore } from "./function-load";

const since = "7.0.0";
const CHANGES_LIBRARIES = {
  since,
  flags: ["noscript", "write"],
  tips: ["request_policy:all_shards", "response_policy:all_succeeded"],
} as const;
const ADDS_LIBRARIES = {
  ...CHANGES_LIBRARIES,
  arity: -3,
  flags: ["noscript", "write", "denyoom"],
} as const;

export const functionCommands = defineCommands("scripting", [
  ...fcallCommands,
  container("FUNCTION", since, "Manage libraries of Lua functions, which are saved with the data."),
  {
    ...ADDS_LIBRARIES,
    name: "FUNCTION LOAD",
    summary: "Add a library, whose code starts with a line such as #!lua name=mylib.",
    syntax: "[REPLACE] function-code",
    run: load,
  },
  {
    ...ADDS_LIBRARIES,
    name: "FUNCTION RESTORE",
    summary: "Add the libraries that FUNCTION DUMP serialised.",
    syntax: "serialized-value [FLUSH|APPEND|REPLACE]",
    run: restore,
  },
  {
    name: "FUNCTION DUMP",
    summary: "Serialise every library, as an RDB file holds them.",
    since,
    syntax: "",
    arity: 2,
    flags: ["noscript"],
    run: ({ server }) => encodeLibraries(server),
  },
  {
    name: "FUNCTION KILL",
    summary: "Stop a busy function, unless it has already written.",
    since,
    syntax: "",
    arity: 2,
    flags: ["noscript", "allow_busy"],
    tips: ["request_policy:all_shards", "response_policy:one_succeeded"],
    run: ({ server }) => server.scripts.kill("function"),
  },
  {
    ...CHANGES_LIBRARIES,
    name: "FUNCTION DELETE",
    summary: "Remove a library with all of its functions.",
    syntax: "library-name",
    arity: 3,
    run({ server }, [, , name]) {
      const library = server.functions.libraries.get(name);
      if (!library) throw new CommandError("ERR Library not found");
      server.functions.remove(library);
      server.dirty++;
      return reply.ok;
    },
  },
  {
    ...CHANGES_LIBRARIES,
    name: "FUNCTION FLUSH",
    summary: "Remove every library.",
    syntax: "[ASYNC|SYNC]",
    arity: -2,
    run({ server }, argv) {
      if (argv.length > 3) throw subcommandSyntaxError(argv);
      if (!["SYNC", "ASYNC"].includes(upperCase(argv.at(2) ?? "SYNC"))) {
        throw new CommandError("ERR FUNCTION FLUSH only supports SYNC|ASYNC option");
      }
      if (!server.loading && server.functions.libraries.size > 0) {
        server.trace?.({ kind: "flush", command: "functionFlush" });
      }
      const { functionCount, bytes } = server.functions;
      server.memory.lazyFree.releaseTable(functionCount, bytes, isLazyFlush(server, argv.at(2)));
      server.environment.meter.charge(Work.Free, server.functions.functionCount);
      server.functions.clear();
      server.dirty++;
      return reply.ok;
    },
  },
  {
    name: "FUNCTION LIST",
    summary: "Describe the libraries and their functions.",
    since,
    syntax: "[LIBRARYNAME library-name-pattern] [WITHCODE]",
    arity: -2,
    flags: ["noscript"],
    tips: ["nondeterministic_output_order"],
    run: list,
  },
  {
    name: "FUNCTION STATS",
    summary: "Show the function that is running, and count the libraries and functions.",
    since,
    syntax: "",
    arity: 2,
    flags: ["noscript", "allow_busy"],
    tips: ["nondeterministic_output", "request_policy:all_shards", "response_policy:special"],
    run: stats,
  },
  helpSubcommand("FUNCTION", since),
]);

function list({ server }: Client, argv: Argv): Reply {
  let withCode = false;
  let pattern: Bytes | undefined;
  for (let at = 2; at < argv.length; at++) {
    const option = upperCase(argv[at]);
    if (option === "WITHCODE" && !withCode) {
      withCode = true;
    } else if (option === "LIBRARYNAME" && pattern === undefined) {
      pattern = argv.at(++at);
      if (pattern === undefined) throw new CommandError("ERR library name argument was not given");
    } else {
      throw new CommandError(`ERR Unknown argument ${asCString(argv[at])}`);
    }
  }
  server.environment.meter.charge(Work.DictEntry, server.functions.functionCount);
  return [...server.functions.libraries.values()]
    .filter(({ name }) => matchesGlobIgnoringCase(pattern ?? "*", name))
    .map((library) => describeLibrary(library, withCode));
}

function describeLibrary({ name, code, functions }: Library, withCode: boolean): Reply {
  const described = functions.map(({ name, description, flags }) => {
    const statuses = reply.set([...flags].map(reply.status));
    return reply.map(["name", name, "description", description, "flags", statuses]);
  });
  const source = withCode ? ["library_code", code] : [];
  return reply.map(["library_name", name, "engine", "LUA", "functions", described, ...source]);
}

function stats({ server }: Client): Reply {
  const { running, busyRefusal } = server.scripts;
  if (running?.kind === "eval" && busyRefusal) throw new CommandError(busyRefusal);
  const described = running ? describeRun(running) : null;
  const { libraries, functionCount } = server.functions;
  const counts = reply.map(["libraries_count", libraries.size, "functions_count", functionCount]);
  return reply.map(["running_script", described, "engines", reply.map(["LUA", counts])]);
}

function describeRun({ name, caller, elapsedMs }: ScriptRun): Reply {
  return reply.map(["name", name, "command", caller.argv, "duration_ms", elapsedMs]);
}
