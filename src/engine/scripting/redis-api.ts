// The table `redis`. Redis: luaRegisterRedisAPI, script_lua.c.
import { asCString, type Bytes, detach } from "../../common/bytes";
import { formatDouble } from "../../common/numbers";
import { isErrorReply } from "../../common/resp/reply";
import { LOG_LEVELS } from "../server/log";
import type { Server } from "../server/server";
import { REDIS_VERSION } from "../version";
import { sha1Hex } from "./cache";
import { pushError, raiseError } from "./errors";
import { pushReply, pushWrapped } from "./reply-to-lua";
import type { ScriptRun } from "./run";
import { callFromScript } from "./script-call";
import { Type } from "./vm/c-api";
import type { Lua, LuaFunction } from "./vm/lua";

const REPL = { REPL_NONE: 0, REPL_AOF: 1, REPL_SLAVE: 2, REPL_REPLICA: 2, REPL_ALL: 3 };
/** Looking a command up, checking it and parsing its reply. */
const FUEL_PER_COMMAND = 120;
const FUEL_PER_HASHED_BYTE = 4;
/** An error costs the engine an exception, and a line of the log costs Redis a system call. */
const FUEL_PER_FAILURE = 1000;
const FUEL_PER_LOG_LINE = 1500;
/** The lab keeps the latest lines in memory, outside every other limit. */
const LONGEST_LOG_LINE = 16_384;

/** Pushes the table. `afterCommand` is told of each command, which may have taken long. */
export function pushRedisApi(lua: Lua, server: Server, afterCommand: () => void): void {
  const running = (name: string): ScriptRun =>
    server.scripts.running ??
    raiseError(lua, `redis.${name} can only be called inside a script invocation`);

  /** False if what it has pushed is an error. */
  const runCommand = (): boolean => {
    const run = running("call/pcall");
    const argv = readCommand(lua);
    if (!argv) return false;
    lua.spend(FUEL_PER_COMMAND);
    const answer = callFromScript(run, argv);
    const failed = isErrorReply(answer);
    if (failed) lua.spend(FUEL_PER_FAILURE);
    afterCommand();
    pushReply(lua, answer, server.scripts.client.protocol);
    return !failed;
  };

  lua.newTable();
  addLogging(lua, server);
  lua.setFields({
    ...REPL,
    call: () => (runCommand() ? 1 : lua.raise()),
    pcall() {
      runCommand();
      return 1;
    },
    setresp() {
      running("setresp");
      if (lua.top !== 1) raiseError(lua, "redis.setresp() requires one argument.");
      const protocol = Math.trunc(lua.toNumber(1));
      if (protocol !== 2 && protocol !== 3) raiseError(lua, "RESP version must be 2 or 3.");
      server.scripts.client.protocol = protocol;
      return 0;
    },
    set_repl() {
      const run = running("set_repl");
      if (lua.top !== 1) raiseError(lua, "redis.set_repl() requires two arguments.");
      const targets = Math.trunc(lua.toNumber(1));
      if (targets < REPL.REPL_NONE || targets > REPL.REPL_ALL) {
        raiseError(
          lua,
          "Invalid replication flags. Use REPL_AOF, REPL_REPLICA, REPL_ALL or REPL_NONE.",
        );
      }
      run.targets = targets;
      return 0;
    },
    acl_check_cmd() {
      const { user } = running("acl_check_cmd").caller;
      const argv = readCommand(lua) ?? lua.raise();
      const command = server.commands.find(argv);
      if (!command) raiseError(lua, "Invalid command passed to redis.acl_check_cmd()");
      lua.pushBoolean(!user.findDenial(command, argv));
      return 1;
    },
    sha1hex() {
      if (lua.top !== 1) raiseError(lua, "wrong number of arguments");
      const text = lua.toBytes(1) ?? "";
      lua.spend(FUEL_PER_HASHED_BYTE * (text.length + 64));
      lua.pushBytes(sha1Hex(text));
      return 1;
    },
    error_reply: takingText((text) => pushError(lua, text.replace(/^-/, ""))),
    status_reply: takingText((text) => pushWrapped(lua, "ok", text)),
  });
}

/** What only EVAL's scripts have: all of it is left over from older versions or from the debugger. */
export function addEvalApi(lua: Lua): void {
  const answering = (value: boolean) => (): number => {
    lua.pushBoolean(value);
    return 1;
  };
  lua.setFields({
    replicate_commands: answering(true),
    breakpoint: answering(false),
    debug: () => 0,
  });
}

/** Adds to the table on top of the stack what a library may use even as it loads. */
export function addLogging(lua: Lua, server: Server): void {
  LOG_LEVELS.forEach((name, level) => lua.setFields({ [`LOG_${name.toUpperCase()}`]: level }));
  lua.setFields({
    REDIS_VERSION,
    REDIS_VERSION_NUM: REDIS_VERSION.split(".").reduce((sum, part) => sum * 256 + Number(part), 0),
    log() {
      if (lua.top < 2) raiseError(lua, "redis.log() requires two arguments or more.");
      if (!lua.isNumber(1)) raiseError(lua, "First argument must be a number (log level).");
      const level = Math.trunc(lua.toNumber(1));
      if (!(level in LOG_LEVELS)) raiseError(lua, "Invalid debug level.");
      lua.spend(FUEL_PER_LOG_LINE);
      server.log(LOG_LEVELS[level], readLogLine(lua));
      return 0;
    },
  });
}

/** The arguments after the level, less those that are not text. */
function readLogLine(lua: Lua): Bytes {
  let line = "";
  for (let index = 2; index <= lua.top && line.length < LONGEST_LOG_LINE; index++) {
    const word = lua.toBytes(index);
    if (word !== undefined) line += index === 2 ? word : ` ${word}`;
  }
  return detach(asCString(line, LONGEST_LOG_LINE));
}

function takingText(push: (text: Bytes) => void): LuaFunction {
  return (lua) => {
    if (lua.top === 1 && lua.type(1) === Type.String) push(lua.checkBytes(1));
    else pushError(lua, "ERR wrong number or type of arguments");
    return 1;
  };
}

/** The function's arguments as a command, or else undefined with an error pushed. */
function readCommand(lua: Lua): Bytes[] | undefined {
  const argv = new Array<Bytes>(lua.top);
  let problem = argv.length === 0 && "Please specify at least one argument for this redis lib call";
  for (let i = 0, bytes = 0; i < argv.length && !problem; i++) {
    const type = lua.type(i + 1);
    // Lua's own conversion keeps only 14 digits.
    if (type === Type.Number) argv[i] = formatArgument(lua.toNumber(i + 1));
    else if (type === Type.String) bytes += (argv[i] = lua.checkBytes(i + 1)).length;
    else problem = "Lua redis lib command arguments must be strings or integers";
    // One string can be passed thousands of times, and each becomes a copy.
    if (bytes > lua.machine.memoryLimit) problem = `Redis Lab limit: ${lua.machine.outOfMemory}`;
  }
  if (!problem) return argv;
  pushError(lua, `ERR ${problem}`);
  return undefined;
}

function formatArgument(value: number): Bytes {
  return Number.isNaN(value) ? "nan" : formatDouble(value);
}
