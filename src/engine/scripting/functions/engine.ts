import { type Bytes, lowerCase } from "../../../common/bytes";
import { CommandError } from "../../commands/errors";
import type { Server } from "../../server/server";
import { CompileError } from "../compile-error";
import { raiseError } from "../errors";
import { addLogging } from "../redis-api";
import { LuaTimeout, type Sandbox } from "../sandbox";
import { GLOBALS } from "../vm/c-api";
import { LuaFault } from "../vm/machine";
import { isValidName, NAME_RULE } from "./metadata";
import { readRegistration } from "./registration";
import type { Library, StoredFunction } from "./registry";

/** Redis allocates for a function, and files it in two tables. */
const FUEL_PER_REGISTRATION = 1000;

interface Registered extends StoredFunction {
  /** A reference to it in the Lua state. */
  readonly callback: number;
}

/** By name in lower case. */
type Registrations = Map<Bytes, Registered>;

/**
 * The Lua state that all libraries share, apart from EVAL's. While a library loads it sees nothing
 * but a cut-down `redis`, so loading it on a replica or after a restart has the same effect. Its
 * functions see everything. Redis: function_lua.c.
 */
export class FunctionEngine {
  private readonly loadingGlobals: number;
  private readonly runningGlobals: number;
  private readonly loaded = new Map<Library, Registrations>();
  /** Only while a library loads. */
  private registered: Registrations | undefined = undefined;

  constructor(
    readonly sandbox: Sandbox,
    server: Server,
  ) {
    const { lua } = sandbox;
    lua.pushValue(GLOBALS);
    this.runningGlobals = lua.ref();

    lua.newTable();
    lua.newTable();
    lua.setFields({ register_function: () => this.register() });
    addLogging(lua, server);
    sandbox.guardGlobals(-1);
    lua.setField(-2, "redis");
    sandbox.guardGlobals(-1);
    sandbox.protect(-1);
    this.loadingGlobals = lua.ref();

    // A closure keeps the globals that it was made under, so those are an empty stand-in.
    lua.newTable();
    lua.newTable();
    lua.setMetatable(-2);
    sandbox.protect(-1);
    lua.replace(GLOBALS);
  }

  /** Runs a library's code for at most `fuel`. Throws CommandError. */
  load(name: Bytes, code: Bytes, fuel: number): Library {
    const registered = this.collect(code, fuel);
    const functions = [...registered.values()];
    const bytes = functions.reduce(
      (sum, made) => sum + made.name.length + (made.description?.length ?? 0),
      code.length,
    );
    const library = { name, code, functions, bytes };
    this.loaded.set(library, registered);
    return library;
  }

  /** Loads the library first if it was made in an earlier state. */
  callbackOf(library: Library, name: Bytes, fuel: number): number {
    let registered = this.loaded.get(library);
    if (!registered) this.loaded.set(library, (registered = this.collect(library.code, fuel)));
    const found = registered.get(name) ?? registered.get(lowerCase(name));
    if (!found) throw new CommandError("ERR Function not found");
    return found.callback;
  }

  /** Lets Lua free the library's functions. */
  release(library: Library): void {
    this.unref(this.loaded.get(library));
    this.loaded.delete(library);
  }

  private collect(code: Bytes, fuel: number): Registrations {
    const registered = (this.registered = new Map<Bytes, Registered>());
    try {
      // The line feed stays, so that line numbers are right.
      this.runChunk(code.slice(code.indexOf("\n")), fuel);
      if (registered.size === 0) throw new CommandError("ERR No functions registered");
      return registered;
    } catch (thrown) {
      this.unref(registered);
      throw toCommandError(thrown);
    } finally {
      this.registered = undefined;
    }
  }

  private unref(registered: Registrations | undefined): void {
    if (this.sandbox.broken) return;
    for (const { callback } of registered?.values() ?? []) this.sandbox.lua.unref(callback);
  }

  private runChunk(source: Bytes, fuel: number): void {
    const { sandbox } = this;
    const chunk = sandbox.compile(source, "@user_function", fuel);
    this.showGlobals(this.loadingGlobals);
    const error = sandbox.runBounded(chunk, fuel);
    this.showGlobals(this.runningGlobals);
    sandbox.lua.unref(chunk);
    if (error !== undefined) throw failedToRegister(error);
  }

  private showGlobals(reference: number): void {
    const { lua } = this.sandbox;
    lua.getMetatable(GLOBALS);
    lua.setReadOnly(-1, false);
    lua.pushRef(reference);
    lua.setField(-2, "__index");
    lua.setReadOnly(-1, true);
    lua.pop();
  }

  private register(): number {
    const { registered, sandbox } = this;
    const { lua } = sandbox;
    if (!registered) {
      raiseError(lua, "redis.register_function can only be called on FUNCTION LOAD command");
    }
    lua.spend(FUEL_PER_REGISTRATION);
    const declared = readRegistration(lua);
    if (!isValidName(declared.name)) raiseError(lua, NAME_RULE);
    const key = lowerCase(declared.name);
    if (registered.has(key)) raiseError(lua, "Function already exists in the library");
    registered.set(key, { ...declared, callback: lua.ref() });
    return 0;
  }
}

function failedToRegister(error: Bytes): CommandError {
  return new CommandError(`ERR Error registering functions: ${error}`);
}

function toCommandError(thrown: unknown): unknown {
  if (thrown instanceof LuaTimeout) return failedToRegister("ERR FUNCTION LOAD timeout");
  if (thrown instanceof LuaFault) return new CommandError(`ERR Redis Lab limit: ${thrown.message}`);
  if (!(thrown instanceof CompileError)) return thrown;
  return new CommandError(`ERR Error compiling function: ${thrown.message}`);
}
