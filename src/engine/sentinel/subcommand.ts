import type { Bytes } from "../../common/bytes";
import { type Reply, reply } from "../../common/resp/reply";
import type { Argv, CommandDefinition } from "../commands/definition";
import { CommandError } from "../commands/errors";
import type { Master } from "./instances";
import type { Sentinel } from "./sentinel";

/** A subcommand of SENTINEL. All are `admin`, and most came with Redis 2.8.4. */
export interface Subcommand
  extends
    Pick<CommandDefinition, "name" | "summary" | "syntax" | "arity">,
    Partial<Pick<CommandDefinition, "since" | "deprecated">> {
  /** `words` are those after the subcommand's name. */
  readonly answer: (sentinel: Sentinel, words: Argv) => Reply;
}

export function masterNamed(sentinel: Sentinel, name: Bytes): Master {
  const master = sentinel.masters.get(name);
  if (!master) throw new CommandError("ERR No such master with that name");
  return master;
}

export function saveAndReply(sentinel: Sentinel): Reply {
  if (sentinel.save()) return reply.ok;
  return reply.error("ERR Failed to save config file. Check server logs.");
}
