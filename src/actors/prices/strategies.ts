import type { Read, Work, Write } from "./prices";
import * as code from "./strategies.listing";

type Code = typeof code;
type NameOf<Routine> = {
  [Name in keyof Code]: Code[Name] extends Routine ? Name : never;
}[keyof Code];

/** A way to keep a cache and a database together, as the names of its functions in the listing. */
export interface Strategy {
  readonly write: NameOf<Write>;
  readonly read: NameOf<Read>;
  /** One thread in the background, which runs this again and again. */
  readonly worker?: { readonly role: string; readonly work: NameOf<Work> };
  /** Where it keeps things in Redis. */
  readonly stores: readonly ("lock" | "marker" | "cache")[];
}

const aside = { read: "readPrice", stores: ["cache"] } as const;

export const STRATEGIES: Readonly<Record<string, Strategy>> = {
  "update-both": { ...aside, write: "updateBoth" },
  "delete-then-write": { ...aside, write: "deleteThenWrite" },
  "write-then-delete": { ...aside, write: "writeThenDelete" },
  "double-delete": { ...aside, write: "doubleDelete" },
  ttl: { ...aside, write: "writeDatabase" },
  "expiry-marker": {
    write: "writeAndUnmark",
    read: "readMarked",
    worker: { role: "refresher", work: "refreshBehind" },
    stores: ["marker", "cache"],
  },
  "read-write-lock": { write: "writeLocked", read: "readLocked", stores: ["lock", "cache"] },
  binlog: { ...aside, write: "writeDatabase", worker: { role: "canal", work: "followBinlog" } },
  "write-behind": {
    write: "writeCache",
    read: "readOrAdd",
    worker: { role: "flusher", work: "flushBehind" },
    stores: ["cache"],
  },
  "no-cache": { write: "writeDatabase", read: "readDatabase", stores: [] },
};
