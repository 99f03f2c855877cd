import type { Bytes } from "../../common/bytes";
import { escapeByte } from "../../common/quoting";
import { ConfigError } from "./setting-types";

/** A line of redis.conf that may come many times, and that only a server's commands can judge. */
export interface Directive {
  /** Without the directive's name. */
  readonly words: readonly Bytes[];
  /** What an error about it starts with. */
  readonly place: string;
}

/** Says where a ConfigError arose. */
export function explainFailure(place: string, attempt: () => void): void {
  try {
    attempt();
  } catch (thrown) {
    if (!(thrown instanceof ConfigError)) throw thrown;
    throw new ConfigError(place + printable(thrown.message));
  }
}

/** The message goes to a terminal, which must not take any of it for an escape sequence. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t]/gu, escapeByte);
}
