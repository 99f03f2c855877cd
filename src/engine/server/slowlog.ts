import type { Bytes } from "../../common/bytes";
import { MICROSECOND, type Nanos } from "../../common/time";
import type { Argv } from "../commands/definition";
import type { Client } from "./client";
import type { Command } from "./command-table";

const MAX_ARGUMENTS = 32;
const MAX_ARGUMENT_BYTES = 128;

export interface SlowEntry {
  readonly id: number;
  readonly unixSeconds: number;
  readonly micros: number;
  readonly argv: Argv;
  readonly address: string;
  readonly clientName: Bytes;
}

/** It times execution alone, so the wait behind another client's command never shows. Redis: slowlog.c. */
export class Slowlog {
  /** Newest first. */
  readonly entries: SlowEntry[] = [];
  private nextId = 0;

  consider(client: Client, command: Command, argv: Argv, duration: Nanos): void {
    const { config } = client.server;
    const threshold = config["slowlog-log-slower-than"];
    const isSlow = duration >= threshold * MICROSECOND;
    const isTooLong = this.entries.length > config["slowlog-max-len"];
    if (threshold < 0 || !(isSlow || isTooLong)) return;
    if (command.flags.has("skip_slowlog") || client.wait) return;
    if (isSlow) this.add(client, command.redact(argv), duration);
    this.entries.splice(config["slowlog-max-len"]);
  }

  private add(client: Client, argv: Argv, duration: Nanos): void {
    this.entries.unshift({
      id: this.nextId++,
      unixSeconds: client.server.unixSeconds,
      micros: Math.floor(duration / MICROSECOND),
      argv: abridge(argv),
      address: client.connection?.socket.peerAddress ?? "?:0",
      clientName: client.name,
    });
  }
}

function abridge(argv: Argv): Argv {
  const shown = argv.length > MAX_ARGUMENTS ? MAX_ARGUMENTS - 1 : argv.length;
  const abridged = argv.slice(0, shown).map((argument) => {
    const excess = argument.length - MAX_ARGUMENT_BYTES;
    return excess > 0
      ? `${argument.slice(0, MAX_ARGUMENT_BYTES)}... (${excess} more bytes)`
      : argument;
  });
  if (shown < argv.length) abridged.push(`... (${argv.length - shown} more arguments)`);
  return abridged;
}
