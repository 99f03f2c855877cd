import { upperCase } from "../../../common/bytes";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { type BitOperation, combineBits } from "../../structures/bits";
import { StringValue } from "../../values/string";
import { StringBuffer } from "../../values/string-buffer";
import { Work } from "../../work";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { keyAt, keysFrom } from "../key-specs";
import { limitRepeats } from "../repeats";
import { storeResult } from "../store-result";
import { admitString } from "../string/growth";

const OPERATIONS: readonly BitOperation[] = ["AND", "OR", "XOR", "NOT"];

export const bitopCommand: CommandDefinition = {
  name: "BITOP",
  summary: "Combine strings bit by bit with AND, OR, XOR or NOT, and store the result.",
  since: "2.6.0",
  syntax: "operation destkey key [key ...]",
  arity: -4,
  flags: ["write", "denyoom"],
  keys: [keyAt(2, "OW update"), keysFrom(3, "RO access")],
  run: bitop,
};

function bitop({ db, server }: Client, [, name, destination, ...keys]: Argv): number {
  const word = upperCase(name);
  const operation = OPERATIONS.find((known) => known === word);
  if (!operation) throw syntaxError();
  if (operation === "NOT" && keys.length > 1) {
    throw new CommandError("ERR BITOP NOT must be called with a single source key.");
  }
  const values = keys.map((key) => db.lookupRead(key, StringValue));
  limitRepeats(values, server.limits.replyBytes, "bytes");
  const sources = values.map((value) => value?.view() ?? new Uint8Array());
  const length = sources.reduce((longest, source) => Math.max(longest, source.length), 0);
  admitString(server, length, length);
  const result = new StringBuffer(length);
  combineBits(operation, sources, result.view);
  server.environment.meter.charge(Work.CopiedByte, length * sources.length);
  return storeResult(db, destination, new StringValue(result), Notify.String, "set");
}
