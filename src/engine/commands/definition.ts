import type { Bytes } from "../../common/bytes";
import type { Reply } from "../../common/resp/reply";
import type { ScriptFlags } from "../scripting/flags";
import type { Client } from "../server/client";
import type { Server } from "../server/server";
import type { FoundKey, KeySpec } from "./key-specs";

/** Returned by a command that blocked, or that owes its client nothing. */
export const NO_REPLY = Symbol("no reply");
export type Outcome = Reply | typeof NO_REPLY;

/** The whole command, with its name at index 0. */
export type Argv = readonly Bytes[];

export type Group =
  | "string"
  | "list"
  | "hash"
  | "set"
  | "sorted-set"
  | "stream"
  | "bitmap"
  | "hyperloglog"
  | "geo"
  | "scripting"
  | "cluster"
  | "sentinel"
  | "module"
  | "generic"
  | "transactions"
  | "pubsub"
  | "connection"
  | "server";

/** Redis's own flags, including those that COMMAND hides. `movablekeys` follows from `keys`. */
export type CommandFlag =
  | "write"
  | "readonly"
  | "denyoom"
  | "admin"
  | "pubsub"
  | "noscript"
  | "blocking"
  | "loading"
  | "stale"
  | "skip_monitor"
  | "skip_slowlog"
  | "asking"
  | "fast"
  | "no_auth"
  | "no_mandatory_keys"
  | "no_async_loading"
  | "no_multi"
  | "allow_busy"
  | "may_replicate"
  | "protected"
  | "touches_arbitrary_keys";

/** The one definition from which dispatch, COMMAND and the console's hints all derive. */
export interface CommandDefinition {
  /** Upper case. A subcommand follows its container, as in "CONFIG GET". */
  readonly name: string;
  readonly summary: string;
  /** The Redis version that added it. */
  readonly since: string;
  /** The arguments as redis-cli hints them: `key value [NX|XX] [EX seconds|KEEPTTL]`. */
  readonly syntax: string;
  /** Counts the name too. A negative arity is a minimum. */
  readonly arity: number;
  readonly flags: readonly CommandFlag[];
  /** ACL categories beyond those that the flags and the group imply, without the "@". */
  readonly acl?: readonly string[];
  readonly tips?: readonly string[];
  readonly keys?: readonly KeySpec[];
  /** For commands whose keys, or whose use of them, depend on their options. */
  readonly findKeys?: (argv: Argv) => FoundKey[];
  readonly deprecated?: { readonly since: string; readonly replacedBy: string };
  /** Whether an argument must be kept out of MONITOR and the slow log. */
  readonly isSecret?: (argv: Argv, index: number) => boolean;
  /** Marks a command that runs a script, and finds the flags that the script declares, if any. */
  readonly scriptFlags?: (server: Server, argv: Argv) => ScriptFlags | undefined;
  /** Runs at once inside MULTI instead of being queued. */
  readonly neverQueued?: true;
  /** Allowed to a RESP2 client that is subscribed. */
  readonly whileSubscribed?: true;
  /** Throws CommandError to answer with an error. Only a container may leave it out. */
  readonly run?: (client: Client, argv: Argv) => Outcome;
}

export interface GroupedDefinition extends CommandDefinition {
  readonly group: Group;
}

export function defineCommands(
  group: Group,
  definitions: readonly CommandDefinition[],
): readonly GroupedDefinition[] {
  return definitions.map((definition) => ({ ...definition, group }));
}
