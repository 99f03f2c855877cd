import { asCString, type Bytes, lowerCase } from "../../../common/bytes";
import { splitArguments } from "../../../common/quoting";
import { CommandError } from "../../commands/errors";

const NAME_OPTION = "name=";

/** Redis says this of a function's name too. */
export const NAME_RULE =
  "Library names can only contain letters, numbers, or underscores(_) and must be at least one " +
  "character long";

export function isValidName(name: Bytes): boolean {
  return /^\w+$/.test(name);
}

/** Reads a library's first line: `#!lua name=mylib`. Redis: functionExtractLibMetaData, functions.c. */
export function libraryNameIn(code: Bytes): Bytes {
  if (!code.startsWith("#!")) throw new CommandError("ERR Missing library metadata");
  const lineEnd = asCString(code).indexOf("\n");
  const split = lineEnd < 0 ? undefined : splitArguments(code.slice(0, lineEnd));
  if (!split?.ok) throw new CommandError("ERR Invalid library metadata");
  const [engine, ...options] = split.argv;
  let name: Bytes | undefined;
  for (const option of options) {
    if (!lowerCase(option).startsWith(NAME_OPTION)) {
      throw new CommandError(`ERR Invalid metadata value given: ${asCString(option)}`);
    }
    if (name !== undefined) {
      throw new CommandError("ERR Invalid metadata value, name argument was given multiple times");
    }
    name = option.slice(NAME_OPTION.length);
  }
  if (name === undefined) throw new CommandError("ERR Library name was not given");
  if (!isValidName(name)) throw new CommandError(`ERR ${NAME_RULE}`);
  if (lowerCase(engine) !== "#!lua")
    throw new CommandError(`ERR Engine '${engine.slice(2)}' not found`);
  return name;
}
