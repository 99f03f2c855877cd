import { asCString, upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { FunctionRegistry } from "../../scripting/functions/registry";
import { loadLibrary } from "../../scripting/functions/runner";
import { decodeLibraries } from "../../scripting/functions/saved";
import type { Client } from "../../server/client";
import type { Argv } from "../definition";
import { CommandError } from "../errors";
import { subcommandSyntaxError } from "../help";

export function load({ server, mustBeObeyed }: Client, argv: Argv): Reply {
  const options = argv.slice(2, -1);
  const unknown = options.find((option) => upperCase(option) !== "REPLACE");
  if (unknown !== undefined)
    throw new CommandError(`ERR Unknown option given: ${asCString(unknown)}`);
  const how = { replace: options.length > 0, saved: mustBeObeyed };
  const { name } = loadLibrary(server, server.functions, argv[argv.length - 1], how);
  server.dirty++;
  return name;
}

/** All of the payload or none of it, so it is first loaded to one side. Redis: functionRestoreCommand. */
export function restore({ server }: Client, argv: Argv): Reply {
  const { functions } = server;
  if (argv.length > 4) throw subcommandSyntaxError(argv);
  const policy = upperCase(argv.at(3) ?? "APPEND");
  if (!["FLUSH", "APPEND", "REPLACE"].includes(policy)) {
    throw new CommandError(
      "ERR Wrong restore policy given, value should be either FLUSH, APPEND or REPLACE.",
    );
  }
  const arriving = new FunctionRegistry();
  try {
    for (const code of decodeLibraries(server, argv[2])) {
      loadLibrary(server, arriving, code, { saved: true });
    }
    const taken = [...arriving.libraries.keys()].find((name) => functions.libraries.has(name));
    if (taken && policy === "APPEND") throw new CommandError(`ERR Library ${taken} already exists`);
    if (policy === "FLUSH") functions.clear();
    functions.add([...arriving.libraries.values()]);
  } catch (thrown) {
    for (const library of arriving.libraries.values()) functions.engine?.release(library);
    throw thrown;
  }
  server.dirty++;
  return reply.ok;
}
