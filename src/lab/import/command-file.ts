import { type Bytes, lowerCase, toBytes, upperCase } from "../../common/bytes";
import { findCommands, type JudgedPassage, splitLines } from "../../common/command-text";
import { findLookalikes, findTrailingComment } from "../../common/lookalikes";
import { splitArguments } from "../../common/quoting";
import { isArrayReply, isErrorReply, type Reply } from "../../common/resp/reply";
import { type Argv, type Group, NO_REPLY } from "../../engine/commands/definition";
import type { Client } from "../../engine/server/client";
import type { Command } from "../../engine/server/command-table";
import { processCommand } from "../../engine/server/dispatch";
import type { Server } from "../../engine/server/server";
import type { Findings, LineFault, SkippedLine } from "./protocol";
import { Refused } from "./refused";
import { decodeText } from "./text";

const COMMANDS_BETWEEN_REPORTS = 1024;
const SKIPPED_LINES_LISTED = 100;
const EXCERPT_LENGTH = 160;
/** redis-cli answers these itself. */
const CLIENT_WORDS: ReadonlySet<Bytes> = new Set(["HELP", "?", "CLEAR", "EXIT"]);
const SERVER_GROUPS: ReadonlySet<Group> = new Set(["server", "connection", "pubsub"]);
/** Of those groups, these only steer other commands, or do nothing at all. */
const HARMLESS: ReadonlySet<string> = new Set(["select", "reset", "ping", "echo", "dbsize"]);
const PROMPTED_DATABASE = /\[(\d+)\](?:\([\w ]+\))*>/;

/** Runs a text of commands, or a session copied from redis-cli, and yields about how many bytes are done. */
export function* runCommandFile(server: Server, bytes: Uint8Array): Generator<number, Findings> {
  const lines = splitLines(decodeText(bytes));
  const script = new Script(server);
  let count = 0;
  for (const passage of findCommands(lines)) {
    if (passage.isCommand) script.run(passage);
    else script.passOver(passage);
    if (++count % COMMANDS_BETWEEN_REPORTS === 0)
      yield (bytes.length * passage.line) / lines.length;
  }
  return { format: "commands", skipped: script.finish() };
}

/** A line that fails stops the import, unless the file shows that it failed for its author too. */
class Script {
  private readonly client: Client;
  private readonly skipped = { count: 0, first: [] as SkippedLine[] };
  private commandsRun = 0;
  private promptedDatabase = "0";
  /** The open transaction's MULTI, and then what it has queued. */
  private transaction: JudgedPassage[] = [];

  constructor(private readonly server: Server) {
    this.client = server.createClient({ send: () => undefined });
  }

  run(passage: JudgedPassage): void {
    const { client, server } = this;
    const split = splitArguments(toBytes(passage.text));
    const argv = split.ok ? split.argv : [];
    const name = upperCase(argv.at(0) ?? "");
    const command = server.commands.named(name);
    if (CLIENT_WORDS.has(name) || (command && !concernsData(command))) {
      this.skip(passage, "not-data", name);
      return;
    }
    if (!passage.failed) this.checkTyping(passage, name);
    if (!split.ok) {
      if (!passage.failed) throw refuse(passage, { kind: split.problem });
      this.skip(passage, "failed-before", "");
      return;
    }
    if (!command && !passage.failed) {
      throw refuse(passage, { kind: "not-command", command: argv[0].slice(0, EXCERPT_LENGTH) });
    }

    this.followPrompt(passage);
    const outcome = processCommand(client, argv);
    this.commandsRun++;
    if (outcome === NO_REPLY) {
      server.blocking.cancel(client);
      this.skip(passage, "would-block", name);
    } else if (name === "EXEC" && isArrayReply(outcome)) {
      outcome.forEach((reply, at) =>
        this.check({ ...this.transaction[at + 1], failed: passage.failed }, reply),
      );
    } else {
      this.check(passage, outcome);
    }
    this.trackTransaction(passage);
  }

  /** Prose may start with "Set", but a write spelled as commands are has only lost its prompt. */
  passOver(passage: JudgedPassage): void {
    const split = splitArguments(toBytes(passage.text));
    const argv: Argv = split.ok ? split.argv : [];
    const name = argv.at(0) ?? "";
    const command =
      name === upperCase(name) || name === lowerCase(name)
        ? this.server.commands.named(name)
        : undefined;
    if (command?.flags.has("write") && command.accepts(argv.length))
      throw refuse(passage, { kind: "no-prompt" });
    this.skip(passage, "not-command", excerptOf(passage));
  }

  finish(): Findings["skipped"] {
    if (this.client.transaction) throw refuse(this.transaction[0], { kind: "no-exec" });
    if (this.commandsRun === 0) throw new Refused({ problem: { kind: "no-commands" } });
    return this.skipped.count > 0 ? this.skipped : undefined;
  }

  /** Redis would store these as data, which is seldom what was meant, and nothing may be rewritten. */
  private checkTyping(passage: JudgedPassage, name: string): void {
    const { text } = passage;
    const lookalike = findLookalikes(text)?.characters[0];
    if (lookalike) throw refuse(passage, { kind: "lookalike", lookalike });
    const mark = findTrailingComment(text, name);
    if (mark) throw refuse(passage, { kind: "comment", mark });
    if (this.commandsRun === 0 && text.trimEnd().endsWith(";"))
      throw refuse(passage, { kind: "semicolon" });
  }

  /** After `redis-cli -n 2`, or a new connection, only the prompt tells which database is in use. */
  private followPrompt({ prompt }: JudgedPassage): void {
    if (prompt === "" || this.client.transaction) return;
    const database = PROMPTED_DATABASE.exec(prompt)?.[1] ?? "0";
    if (database !== this.promptedDatabase) processCommand(this.client, ["SELECT", database]);
    this.promptedDatabase = database;
  }

  private trackTransaction(passage: JudgedPassage): void {
    const queue = this.client.transaction?.queue;
    if (!queue) this.transaction.length = 0;
    else if (this.transaction.length <= queue.length) this.transaction.push(passage);
  }

  private check(passage: JudgedPassage, reply: Reply): void {
    if (!isErrorReply(reply)) return;
    if (!passage.failed) throw refuse(passage, { kind: "command-failed" }, reply.text);
    this.skip(passage, "failed-before", toBytes(passage.text.split(/\s/, 1)[0]));
  }

  private skip({ line }: JudgedPassage, why: SkippedLine["why"], text: Bytes): void {
    if (this.skipped.count++ < SKIPPED_LINES_LISTED)
      this.skipped.first.push({ line, why, text: text.slice(0, EXCERPT_LENGTH) });
  }
}

function concernsData({ name, flags, definition }: Command): boolean {
  return flags.has("write") || !SERVER_GROUPS.has(definition.group) || HARMLESS.has(name);
}

function excerptOf({ text }: JudgedPassage): Bytes {
  return toBytes(text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text);
}

function refuse(passage: JudgedPassage, fault: LineFault, said?: Bytes): Refused {
  return new Refused({
    problem: { ...fault, line: passage.line },
    excerpt: excerptOf(passage),
    said,
  });
}
