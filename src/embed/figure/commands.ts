// A script's way into the console that the reader sees.
import type { Passage } from "../../common/command-text";
import { dockOf } from "../../ui/console/dock";
import { linesOf } from "../../ui/console/client/spans";
import type { Output } from "../../ui/console/client/transcript";
import { send, type Sent } from "../../ui/course/lesson/consoles";
import type { Session } from "../../ui/session/session";
import type { CommandResult } from "../api";
import { translatorFor, type Trouble, TroubleError } from "./member";

const UNREACHED = ["refused", "nodeDown"];

async function textOf(outputs: readonly Output[]): Promise<string> {
  const t = (await translatorFor("en")).getFixedT("en", "console");
  return outputs
    .flatMap((output) => linesOf(output, { t, escapeBytes: false }))
    .map((line) => line.map(({ text }) => text).join(""))
    .join("\n");
}

async function typeLine(
  session: Session,
  command: string,
  signal: AbortSignal,
): Promise<Sent | undefined> {
  let sent: Sent | undefined;
  await send(session, 0, { command, console: 1, line: 0, reply: [] }, signal, (s) => (sent = s));
  return sent;
}

export async function typeAll(
  session: Session,
  commands: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  for (const command of commands) await typeLine(session, command, signal);
}

/** Gives what the console printed in answer, without the lab's own remarks. */
export async function typeCommand(
  session: Session,
  command: string,
  signal: AbortSignal,
): Promise<string> {
  const sent = command.trim() === "" ? undefined : await typeLine(session, command, signal);
  if (!sent) return "";
  const { client, after } = sent;
  if (client.store.getState().queued > 0) throw new TroubleError((t) => t("queued"));
  const printed = client.transcript.entries.filter(({ id }) => id > after);
  if (printed.some((entry) => entry.kind === "note" && UNREACHED.includes(entry.note.key))) {
    throw new TroubleError((t) => t("stopped"));
  }
  return textOf(printed.filter(({ kind }) => kind !== "input" && kind !== "note"));
}

/**
 * Listens to the replies to a set-up that no console shows. What it gives stops listening, and names
 * the first error that the transcript does not show too.
 */
export function overhear(
  session: Session,
  commands: readonly Passage[],
): () => Promise<Trouble | undefined> {
  const replies: Output[] = [];
  let speaker: number | undefined;
  const stop = session.onConsoleEvent((event) => {
    if (event.kind !== "reply" || event.side !== 0) return;
    if (event.console === (speaker ??= event.console)) {
      replies.push({ kind: "reply", lines: event.lines });
    }
  });
  return async () => {
    stop();
    for (const [at, { text: command, failed }] of commands.entries()) {
      const reply = failed ? "" : await textOf(replies.slice(at, at + 1));
      if (reply.startsWith("(error)")) return (t): string => t("setUpFailed", { command, reply });
    }
    return undefined;
  };
}

/** Call it before the session has consoles: they go on to their next line as soon as they hear. */
export function onReply(
  session: Session,
  listener: (result: Promise<CommandResult>) => void,
): void {
  session.onConsoleEvent((event) => {
    if (event.kind !== "reply") return;
    const tab = dockOf(session)
      .store.getState()
      .tabs.find(({ id }) => id === event.console);
    const input = tab?.client.transcript.entries.findLast((entry) => entry.kind === "input");
    if (input?.kind !== "input") return;
    const printed = textOf([{ kind: "reply", lines: event.lines }]);
    listener(printed.then((reply) => ({ command: input.text, reply })));
  });
}
