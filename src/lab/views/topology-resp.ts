import type { Bytes } from "../../common/bytes";
import { displayBytes, displayMessage, displayQuoted } from "../../common/display";
import { layOutReply } from "../../common/resp/layout";
import { isArrayReply, type Reply } from "../../common/resp/reply";
import { ReplyParser } from "../../common/resp/reply-parser";
import type { Message } from "../../sim/network/path";
import type { Reader } from "./topology-messages";

const SHOWN_LINES = 40;
const SHOWN_BYTES = 160;
const COMMAND = /^\*\d+\r\n\$\d+\r\n([\w-]{1,20})\r\n(?:\$\d+\r\n([\w-]{1,30})\r\n)?/;
const STATUS = /^\n*[+-]([A-Z]+)/;
/** A snapshot is not RESP. It may share a write with the answer to PSYNC. */
const SNAPSHOT = /^(\n*(?:\+FULLRESYNC .*\r\n)?)(?:\$(?:EOF:\w+|\d+)\r\n)?REDIS\d{4}/;
/** The turns of the story, as against the traffic that never stops. */
const NOTABLE =
  /^(PSYNC|FULLRESYNC.*|CONTINUE|RDB|REPLICAOF|SLAVEOF|RESTORE.*|WAIT|SENTINEL .*|CLUSTER .*|\+switch-master)$/i;

const SHORT_NAMES = new Map([
  ["sentinel is-master-down-by-addr", "is-master-down"],
  ["sentinel get-master-addr-by-name", "get-master-addr"],
]);

/** Commands and replies: what clients, replicas and Sentinels all speak. */
export const respReader: Reader = {
  label(message) {
    const name = nameOf(message);
    const text = SHORT_NAMES.get(name.toLowerCase()) ?? name;
    const error = message.head.startsWith("-");
    return { text, error, notable: error || NOTABLE.test(name) };
  },

  read({ head, answer, purpose }) {
    const parser = new ReplyParser();
    const lines: string[] = [];
    const snapshotAt = SNAPSHOT.exec(head)?.[1].length;
    // On a slow or full link, a write can start in the middle of a command.
    if (/^\n*[*+:$%>_-]/.test(head)) parser.feed(head.slice(0, snapshotAt).trimStart());
    const asCommands = !answer || purpose === "replication";
    try {
      for (let next = parser.next(); next !== undefined; next = parser.next()) {
        lines.push(...linesOf(next, asCommands));
        if (lines.length >= SHOWN_LINES) break;
      }
    } catch {
      // What came before the stray byte still reads.
    }
    const rawAt = snapshotAt ?? (lines.length === 0 ? 0 : undefined);
    if (rawAt !== undefined) lines.push(displayBytes(head.slice(rawAt, rawAt + SHOWN_BYTES), true));
    return lines.slice(0, SHOWN_LINES).map((value) => ({ value }));
  },
};

function nameOf({ head, purpose }: Message): string {
  const start = head.slice(0, SHOWN_BYTES);
  if (purpose === "replication" && SNAPSHOT.test(start)) {
    return start.includes("+FULLRESYNC") ? "FULLRESYNC + RDB" : "RDB";
  }
  if (start.includes("\n+switch-master\r")) return "+switch-master";
  const [, command, second] = COMMAND.exec(start) ?? [];
  if (!command) return STATUS.exec(start)?.[1] ?? "";
  const name = command.toUpperCase();
  // Sentinel wraps its order in a transaction.
  if (name === "MULTI") return /\n(SLAVEOF|REPLICAOF)\r/i.exec(start)?.[1] ?? name;
  return /^(REPLCONF|SENTINEL|CLUSTER)$/.test(name) && second ? `${name} ${second}` : name;
}

function linesOf(value: Reply, asCommand: boolean): string[] {
  if (asCommand && isArrayReply(value) && value.every((word) => typeof word === "string")) {
    return [value.map(spell).join(" ")];
  }
  if (typeof value === "string" && value.includes("\r\n")) {
    return value.split("\r\n").flatMap((line) => (line ? displayMessage(line, false) : []));
  }
  return Array.from(layOutReply(value), (spans) =>
    spans
      .map(({ role, bytes }) => (role === "bulk" ? quoted(bytes) : displayMessage(bytes, false)))
      .join(""),
  );
}

function spell(word: Bytes): string {
  return /^[!#-[\]-~]{1,160}$/.test(word) ? word : quoted(word);
}

function quoted(bytes: Bytes): string {
  return (
    displayQuoted(bytes.slice(0, SHOWN_BYTES), false) + (bytes.length > SHOWN_BYTES ? "…" : "")
  );
}
