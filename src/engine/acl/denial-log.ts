import { type Bytes, detach } from "../../common/bytes";
import { describeClient } from "../commands/connection/describe-clients";
import type { Client } from "../server/client";
import type { Denial } from "./selector";

const GROUPING_MS = 60_000;
const ENTRIES_SEARCHED = 10;

export interface Incident {
  readonly reason: Denial["reason"] | "auth";
  readonly context: "toplevel" | "multi" | "lua";
  /** The command, key or channel that was refused. */
  readonly object: Bytes;
  readonly username: Bytes;
}

interface Entry extends Incident {
  readonly count: number;
  readonly timeMs: number;
  readonly clientInfo: Bytes;
}

/** ACL LOG. Repeats are counted, so that one stubborn client cannot flush out the rest. */
export class DenialLog {
  /** Newest first. */
  readonly entries: Entry[] = [];

  /** Redis: addACLLogEntry, acl.c. */
  add(client: Client, incident: Incident): void {
    const { entries } = this;
    const { nowMs, config } = client.server;
    const fields = ["reason", "context", "object", "username"] as const;
    const repeats = (entry: Entry): boolean =>
      nowMs - entry.timeMs <= GROUPING_MS && fields.every((name) => entry[name] === incident[name]);
    const at = entries.slice(0, ENTRIES_SEARCHED).findIndex(repeats);
    entries.unshift({
      ...incident,
      object: detach(incident.object),
      count: at < 0 ? 1 : entries.splice(at, 1)[0].count + 1,
      timeMs: nowMs,
      clientInfo: describeClient(client, true),
    });
    if (at < 0) entries.splice(config["acllog-max-len"]);
  }
}
