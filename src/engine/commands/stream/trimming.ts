// The options that XADD and XTRIM share. Redis: streamParseAddOrTrimArgsOrReply.
import { upperCase } from "../../../common/bytes";
import type { Client } from "../../server/client";
import { formatId, MAX_ID, type StreamId } from "../../structures/stream-id";
import type { Trim } from "../../structures/stream-log";
import type { StreamValue } from "../../values/stream";
import { integer } from "../arguments";
import type { Argv } from "../definition";
import { CommandError } from "../errors";
import { parseId } from "./ids";

export const TRIM_SYNTAX = "MAXLEN|MINID [=|~] threshold [LIMIT count]";

const NODES_PER_TRIM = 100;
const FALLBACK_LIMIT = 10_000;
const GREATEST_DEFAULT_LIMIT = 1_000_000;

export interface TrimRequest extends Trim {
  readonly thresholdIndex: number;
}

/** Gathers the trimming options as a command comes across them. */
export class TrimOptions {
  private threshold: number | StreamId | undefined = undefined;
  private thresholdIndex = 0;
  private approximate = false;
  private limit: number | undefined = undefined;

  /** Reads the option at `at`, and returns how many arguments it took: none if it is no such option. */
  read(argv: Argv, at: number): number {
    if (at + 1 === argv.length) return 0;
    const word = upperCase(argv[at]);
    if (word === "LIMIT") {
      this.limit = atLeastZero(argv[at + 1], word);
      return 2;
    }
    if (word !== "MAXLEN" && word !== "MINID") return 0;
    if (this.threshold !== undefined) {
      throw misuse("MAXLEN and MINID options at the same time are not compatible");
    }
    const operator = at + 2 < argv.length ? argv[at + 1] : undefined;
    this.approximate = operator === "~";
    this.thresholdIndex = at + (this.approximate || operator === "=" ? 2 : 1);
    const threshold = argv[this.thresholdIndex];
    this.threshold = word === "MAXLEN" ? atLeastZero(threshold, word) : parseId(threshold);
    return this.thresholdIndex + 1 - at;
  }

  finish(client: Client, required: boolean): TrimRequest | undefined {
    const { threshold, thresholdIndex, approximate } = this;
    if (threshold === undefined) {
      if (this.limit) throw misuse("LIMIT cannot be used without specifying a trimming strategy");
      if (required) throw misuse("XTRIM must be called with a trimming strategy");
    }
    const limit = this.chooseLimit(client);
    return threshold === undefined ? undefined : { threshold, thresholdIndex, approximate, limit };
  }

  /** A default limit keeps one command from stalling the server on a long backlog. */
  private chooseLimit({ server, mustBeObeyed }: Client): number {
    // A logged trim has been made exact already, and may still carry its LIMIT.
    if (mustBeObeyed) return Infinity;
    if (this.limit !== undefined) {
      if (!this.approximate) throw misuse("LIMIT cannot be used without the special ~ option");
      return this.limit || Infinity;
    }
    if (!this.approximate) return Infinity;
    const limit = NODES_PER_TRIM * server.config["stream-node-max-entries"];
    return Math.min(limit || FALLBACK_LIMIT, GREATEST_DEFAULT_LIMIT);
  }
}

/** What `~` drops depends on how nodes were filled, so the log gets the outcome as an exact trim. */
export function asExactTrim(argv: Argv, trim: TrimRequest, stream: StreamValue): Argv {
  if (!trim.approximate) return argv;
  const node = stream.log.nodes.first?.item;
  const threshold =
    typeof trim.threshold === "number"
      ? String(stream.length)
      : formatId(node ? node.idAt(node.first()) : MAX_ID);
  const exact = [...argv];
  exact.splice(trim.thresholdIndex - 1, 2, "=", threshold);
  return exact;
}

function atLeastZero(argument: string, option: string): number {
  const value = integer(argument);
  if (value < 0) throw new CommandError(`ERR The ${option} argument must be >= 0.`);
  return value;
}

function misuse(reason: string): CommandError {
  return new CommandError(`ERR syntax error, ${reason}`);
}
