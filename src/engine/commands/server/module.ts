import type { Reply } from "../../../common/resp/reply";
import type { Server } from "../../server/server";
import type { CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { container, helpSubcommand } from "../help";
import { record } from "../record";

const GUARDED = ["no_async_loading", "admin", "noscript", "protected"] as const;

export const moduleCommands: readonly CommandDefinition[] = [
  container("MODULE", "4.0.0", "Work with the modules that extend the server."),
  {
    name: "MODULE LIST",
    summary: "Name the loaded modules.",
    since: "4.0.0",
    syntax: "",
    arity: 2,
    flags: ["admin", "noscript"],
    tips: ["nondeterministic_output_order"],
    run: ({ server }) => listModules(server),
  },
  {
    name: "MODULE LOAD",
    summary: "Load a native module, which the lab cannot do.",
    since: "4.0.0",
    syntax: "path [arg [arg ...]]",
    arity: -3,
    flags: GUARDED,
    run: refuseToLoad,
  },
  {
    name: "MODULE LOADEX",
    summary: "Load a native module with settings, which the lab cannot do.",
    since: "7.0.0",
    syntax: "path [CONFIG name value [CONFIG name value ...]] [ARGS arg [arg ...]]",
    arity: -3,
    flags: GUARDED,
    run: refuseToLoad,
  },
  {
    name: "MODULE UNLOAD",
    summary: "Remove a module, unless it has a data type of its own.",
    since: "4.0.0",
    syntax: "name",
    arity: 3,
    flags: GUARDED,
    run({ server }, [, , wanted]) {
      const reason = server.modules.some(({ name }) => name === wanted)
        ? "the module exports one or more module-side data types, can't unload"
        : "no such module with that name";
      throw new CommandError(`ERR Error unloading module: ${reason}`);
    },
  },
  helpSubcommand("MODULE", "5.0.0"),
];

export function listModules({ modules }: Server): Reply {
  return modules.map(({ name, version }) => record({ name, ver: version, path: "", args: [] }));
}

/** Every module's line has the same name, so all but the first are part of its value. */
export function moduleFields({ modules }: Server): Record<string, string> {
  const lines = modules.map(
    ({ name, version }) =>
      `name=${name},ver=${version},api=1,filters=0,usedby=[],using=[],options=[handle-io-errors]`,
  );
  return lines.length === 0 ? {} : { module: lines.join("\r\nmodule:") };
}

function refuseToLoad(): never {
  throw new CommandError(
    "ERR Error loading the extension. Redis Lab cannot run native code; its Bloom module is built in.",
  );
}
