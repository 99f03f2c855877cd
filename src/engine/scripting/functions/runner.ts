import type { Bytes } from "../../../common/bytes";
import type { Outcome } from "../../commands/definition";
import { CommandError } from "../../commands/errors";
import { admitData } from "../../server/data-limits";
import type { Server } from "../../server/server";
import { requireLua } from "../loader";
import type { ScriptRun } from "../run";
import type { FunctionEngine } from "./engine";
import { libraryNameIn } from "./metadata";
import type { FunctionRegistry, Library } from "./registry";

/** Redis gives FUNCTION LOAD 500 ms. This is about that long in Lua's instructions, at 3 ns each. */
const LOAD_FUEL = 170_000_000;
/** Redis would wait for ever for a library that was saved, which here would freeze the page. */
const RELOAD_FUEL = 2 * LOAD_FUEL;

interface LoadOptions {
  readonly replace?: boolean;
  /** It comes from a file or a payload, so it has been accepted before. */
  readonly saved?: boolean;
}

/** Throws CommandError, and then changes nothing. Redis: functionsCreateWithLibraryCtx, functions.c. */
export function loadLibrary(
  server: Server,
  registry: FunctionRegistry,
  code: Bytes,
  { replace, saved }: LoadOptions,
): Library {
  const name = libraryNameIn(code);
  if (!replace && registry.libraries.has(name)) {
    throw new CommandError(`ERR Library '${name}' already exists`);
  }
  const library = engineOf(server).load(name, code, saved ? RELOAD_FUEL : LOAD_FUEL);
  try {
    if (!server.loading) admitData(server, registry.bytes + library.bytes);
    registry.add([library]);
  } catch (thrown) {
    server.functions.engine?.release(library);
    throw thrown;
  }
  return library;
}

export function callFunction(
  library: Library,
  run: ScriptRun,
  keys: readonly Bytes[],
  args: readonly Bytes[],
): Outcome {
  const engine = engineOf(run.caller.server);
  const callback = engine.callbackOf(library, run.name, RELOAD_FUEL);
  return engine.sandbox.run(run, callback, keys, args);
}

/** A runaway takes the whole Lua state with it. A library is loaded into the next when first called. */
function engineOf(server: Server): FunctionEngine {
  const { functions } = server;
  if (!functions.engine || functions.engine.sandbox.broken) {
    functions.engine = requireLua().createFunctionEngine(server);
  }
  return functions.engine;
}
