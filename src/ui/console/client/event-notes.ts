import { displayQuoted } from "../../../common/display";
import { MILLISECOND } from "../../../common/time";
import type { ConsoleEvent } from "../../../lab/protocol";
import { formatDuration } from "../../kit/format";
import type { Note } from "./transcript";

const KEYS_NAMED = 5;
const LONGEST_KEY = 60;

/** What the lab has to say about an event. */
export function notesOnEvent(event: ConsoleEvent): Note[] {
  switch (event.kind) {
    case "reply":
    case "push": {
      const notes: Note[] = [];
      if (event.omittedBytes > 0)
        notes.push({ key: "omitted", values: { count: event.omittedBytes } });
      if (event.remainingLines > 0) {
        const key = event.kind === "reply" ? "remaining" : "cut";
        notes.push({ key, values: { count: event.remainingLines } });
      }
      if (event.invalidated === "all") notes.push({ key: "invalidatedAll" });
      else if (event.invalidated)
        notes.push({ key: "invalidated", values: { count: event.invalidated } });
      return notes;
    }
    case "blocked":
      return [describeBlock(event)];
    case "skipped":
      return [{ key: "skipped", values: { count: event.count } }];
    case "forked":
      return [{ key: "forked", values: { time: formatDuration(event.time) } }];
    case "returned":
      return [{ key: "returned" }];
    case "queued":
      return [{ key: "stepThrough" }];
    case "longScript":
      return [describeLongScript(event.state.script)];
    case "redirected":
      return event.asking ? [{ key: "asking" }] : [];
    case "noSuchNode":
      return [{ key: "noSuchNode", values: { nodes: event.nodes.join(", ") } }];
    case "stalled":
      return [{ key: "stalled", values: { node: event.state.node?.name ?? "" } }];
    case "refused": {
      const { node } = event.state;
      return [node ? { key: "nodeDown", values: { node: node.name } } : { key: "refused" }];
    }
    case "noLua":
    case "closed":
      return [{ key: event.kind }];
    case "replaced":
    case "state":
      return [];
  }
}

function describeLongScript(command: ConsoleEvent["state"]["script"] = "wait"): Note {
  if (command === "wait") return { key: "scriptRunning" };
  const key = command === "SHUTDOWN NOSAVE" ? "scriptUnkillable" : "scriptBusy";
  return { key, values: { command } };
}

function describeBlock({ keys, timeoutMs, forReplicas }: ConsoleEvent & { kind: "blocked" }): Note {
  if (keys.length === 0) return { key: forReplicas ? "noReplicas" : "held" };
  const names = keys
    .slice(0, KEYS_NAMED)
    .map((key) => displayQuoted(key.slice(0, LONGEST_KEY), false));
  const values = { keys: [...names, ...(keys.length > KEYS_NAMED ? ["…"] : [])].join(" / ") };
  if (!timeoutMs) return { key: "blocked", values };
  const timeout = formatDuration(timeoutMs * MILLISECOND);
  return { key: "blockedWithTimeout", values: { ...values, timeout } };
}
