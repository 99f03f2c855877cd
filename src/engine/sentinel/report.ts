import type { Bytes } from "../../common/bytes";
import type { Address } from "./address";

/** What a Sentinel reads in a server's INFO. */
export interface Report {
  readonly text?: Bytes;
  readonly runId?: Bytes;
  readonly role?: "master" | "slave";
  readonly replicas: readonly Address[];
  /** This and the rest are a replica's, and stay as they were when it has become a master. */
  readonly follows?: Address;
  readonly linkUp: boolean;
  readonly linkDownForMs: number;
  readonly priority: number;
  readonly offset: number;
  readonly announced: boolean;
}

export const EMPTY_REPORT: Report = {
  replicas: [],
  linkUp: false,
  linkDownForMs: 0,
  priority: 100,
  offset: 0,
  announced: true,
};

export function readReport(text: Bytes, before: Report): Report {
  const field = (name: string): Bytes | undefined => {
    const start = text.indexOf(`\n${name}:`);
    return start < 0 ? undefined : text.slice(start + name.length + 2, text.indexOf("\r", start));
  };
  const common = {
    text,
    runId: field("run_id") ?? before.runId,
    replicas: Array.from(text.matchAll(/\nslave\d+:ip=([^,\r]+),port=(\d+)/g), (match) => ({
      host: match[1],
      port: Number(match[2]),
    })),
    linkDownForMs: Number(field("master_link_down_since_seconds") ?? 0) * 1000,
  };
  if (field("role") !== "slave") return { ...before, ...common, role: "master" };
  return {
    ...common,
    role: "slave",
    follows: { host: field("master_host") ?? "?", port: Number(field("master_port")) },
    linkUp: field("master_link_status") === "up",
    priority: Number(field("slave_priority") ?? before.priority),
    offset: Number(field("slave_repl_offset") ?? before.offset),
    announced: field("replica_announced") !== "0",
  };
}
