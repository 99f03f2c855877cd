import { describeLimit, type Limits } from "../limits";

/** Thrown by a command to answer with an error. The text starts with its code: "ERR ...". */
export class CommandError extends Error {}

export function wrongType(): CommandError {
  return new CommandError("WRONGTYPE Operation against a key holding the wrong kind of value");
}

export function syntaxError(): CommandError {
  return new CommandError("ERR syntax error");
}

export function noSuchKey(): CommandError {
  return new CommandError("ERR no such key");
}

/** `name` is in lower case, with a subcommand written as "config|get". */
export function wrongArity(name: string): CommandError {
  return new CommandError(`ERR wrong number of arguments for '${name}' command`);
}

/** Call before changing or allocating anything. */
export function enforceLimit(limits: Limits, limit: keyof Limits, wanted: number): void {
  if (wanted > limits[limit]) throw new CommandError(describeLimit(limits, limit));
}
