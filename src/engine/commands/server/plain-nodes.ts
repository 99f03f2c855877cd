import { type Reply, reply } from "../../../common/resp/reply";
import { parseMemory } from "../../config/setting-types";
import type { Client } from "../../server/client";
import { PLAIN_NODE_BYTES } from "../../structures/environment";
import type { Argv } from "../definition";
import { CommandError } from "../errors";

/** A listpack holds up to 4 GB, and Redis keeps a megabyte in hand. */
const HIGHEST_THRESHOLD = 0x1_0000_0000 - 0x10_0000;

/** DEBUG QUICKLIST-PACKED-THRESHOLD lets a test reach plain nodes without a gigabyte of data. */
export function setPackedThreshold({ server }: Client, [size]: Argv): Reply {
  const bytes = parseMemory(size);
  if (bytes === undefined || bytes > HIGHEST_THRESHOLD) {
    throw new CommandError(
      "ERR argument must be a memory value bigger than 1 and smaller than 4gb",
    );
  }
  server.environment.plainNodeBytes = Number(bytes) || PLAIN_NODE_BYTES;
  return reply.ok;
}
