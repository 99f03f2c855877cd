import type { LogLevel } from "../../engine/server/log";
import type { ViewSource } from "./source";

export interface LogView {
  /** The end of the log, oldest first, across restarts. */
  readonly lines: readonly string[];
  readonly level: LogLevel;
}

export function logView({ log, server }: ViewSource): LogView {
  return { lines: log, level: server.config.loglevel };
}
