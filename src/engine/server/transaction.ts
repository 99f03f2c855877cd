import type { Argv } from "../commands/definition";
import { POINTER_BYTES } from "../structures/allocation";
import type { Command } from "./command-table";

/** The commands between MULTI and EXEC. None has run yet, so there is never anything to roll back. */
export class Transaction {
  readonly queue: { readonly command: Command; readonly argv: Argv }[] = [];
  /** What the queued arguments take. */
  bytes = 0;
  /** A command was refused while queueing, so EXEC will abort. */
  doomed = false;

  add(command: Command, argv: Argv): void {
    this.queue.push({ command, argv });
    for (const argument of argv) this.bytes += argument.length + POINTER_BYTES;
  }
}
