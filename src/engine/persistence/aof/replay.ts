import { asCString, fromArray, upperCase } from "../../../common/bytes";
import { quote } from "../../../common/quoting";
import type { Argv } from "../../commands/definition";
import { CommandError } from "../../commands/errors";
import { describeLimit } from "../../limits";
import { BLOOM_MODULE } from "../../modules";
import { Client } from "../../server/client";
import { passedLoadingLimit } from "../../server/data-limits";
import type { Server } from "../../server/server";
import { Work } from "../../work";
import { FileError } from "../file-error";
import { loadRdb } from "../rdb/read";
import { BLOOM_ADVICE } from "../rdb/refusals";
import { AofReader } from "./records";

const COMMANDS_BETWEEN_REPORTS = 1024;
const QUOTED_BYTES = 40;

/**
 * Runs one file of an AOF, which may start with an RDB. Yields the offset reached, and returns how
 * much of the file was whole: a last command or transaction that is cut short is left out.
 * Throws FileError. Redis: loadSingleAppendOnlyFile, aof.c.
 */
export function* replayAof(server: Server, bytes: Uint8Array): Generator<number, number> {
  const hasPreamble = fromArray(bytes.subarray(0, 5)) === "REDIS";
  const start = hasPreamble ? (yield* loadRdb(server, bytes, { keepExpired: true })).end : 0;
  return yield* replayCommands(server, bytes, start);
}

/** What follows the preamble, if there is one. */
export function* replayCommands(
  server: Server,
  bytes: Uint8Array,
  start: number,
): Generator<number, number> {
  const reader = new AofReader(bytes, start);
  const client = new Client(server, -1, { send: () => undefined });
  client.mayBlock = false;
  let whole = start;
  let transaction: Argv[] | undefined;
  for (let count = 1; !reader.done; count++) {
    const argv = reader.next();
    if (!argv) break;
    const name = upperCase(argv.at(0) ?? "");
    if (name === "MULTI") {
      transaction ??= [];
    } else if (name === "EXEC") {
      for (const queued of transaction ?? []) replay(client, queued, whole);
      transaction = undefined;
    } else if (argv.length > 0) {
      if (transaction) transaction.push(argv);
      else replay(client, argv, whole);
    }
    if (!transaction) whole = reader.offset;
    if (count % COMMANDS_BETWEEN_REPORTS === 0) yield reader.offset;
  }
  return whole;
}

/** Redis passes over a command that fails. Here it stops the load, since data would be missing. */
function replay(client: Client, argv: Argv, offset: number): void {
  const { commands, environment, limits, memory } = client.server;
  // The lab logs original names. Redis logs a renamed command as it was typed.
  const command = commands.original.find(argv) ?? commands.find(argv);
  if (!command?.run) {
    const name = quote(asCString(argv[0], QUOTED_BYTES));
    const problem = { kind: "unknown-command", command: name, offset } as const;
    const isBloom = BLOOM_MODULE.commands.some((known) => known.name === upperCase(argv[0]));
    const reason = isBloom ? `but ${BLOOM_ADVICE}` : "a command that Redis Lab lacks";
    throw new FileError(problem, `The append-only file uses ${name} at byte ${offset}, ${reason}`);
  }
  // Redis 7 logs a script's effects. Older versions could log the script, which may never end.
  if (command.definition.scriptFlags) {
    const message = `The append-only file holds a script at byte ${offset}, and Redis Lab runs none from a file; use a copy made after BGREWRITEAOF`;
    throw new FileError({ kind: "script", offset }, message);
  }
  // Nothing else changes data, and a file must not be able to reconfigure or stop the server.
  const populates = command.name === "debug" && upperCase(argv.at(1) ?? "") === "POPULATE";
  // PFCOUNT stores its estimate in the value's header.
  const writes = command.flags.has("write") || command.name === "pfcount";
  if (!writes && command.name !== "select" && !populates) return;
  environment.meter.charge(Work.Argument, 2 * argv.length);
  try {
    if (!command.accepts(argv.length)) throw new CommandError("wrong number of arguments");
    command.run(client, argv);
  } catch (thrown) {
    if (!(thrown instanceof CommandError)) throw thrown;
    const message = `The append-only file's ${upperCase(command.name)} at byte ${offset} failed: ${quote(thrown.message)}`;
    throw new FileError({ kind: "corrupt", offset }, message);
  }
  memory.settle();
  const passed = passedLoadingLimit(client.server);
  if (passed) throw new FileError({ kind: "over-limit" }, describeLimit(limits, passed));
}
