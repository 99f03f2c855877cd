import { readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ConfigFile } from "../engine/host";

/** The redis.conf that CONFIG REWRITE updates. */
export function openConfigFile(givenPath: string): ConfigFile {
  // Resolved now, since `dir` changes the working folder.
  const path = resolve(givenPath);
  return {
    path,
    update(edit) {
      try {
        // A crash halfway must not leave half a file, and a link must stay a link.
        const target = realpathSync(path);
        const draft = `${target}.${process.pid}.tmp`;
        const text = edit(readFileSync(path, "utf8"));
        writeFileSync(draft, text, { mode: statSync(path).mode, flush: true });
        renameSync(draft, target);
        return undefined;
      } catch (thrown) {
        return (thrown as Error).message;
      }
    },
  };
}
