import { readImport } from "../../src/lab/import/read";
import { load } from "./rdb-files";
import { START_MS } from "./still-server";

type Given = Record<string, string | Uint8Array>;

export function importing(given: Given, nowMs = START_MS) {
  const files = Object.entries(given).map(([path, data]) => ({
    path,
    content: new Blob([data as BlobPart]),
  }));
  return readImport({ files, nowMs }, () => {});
}

export async function imported(given: Given, nowMs?: number) {
  const outcome = await importing(given, nowMs);
  if ("refusal" in outcome) throw new Error(`Refused: ${JSON.stringify(outcome.refusal)}`);
  return outcome.imported;
}

export async function refused(given: Given) {
  const outcome = await importing(given);
  if ("imported" in outcome) throw new Error("The files loaded");
  return outcome.refusal;
}

export function digestOf(rdb: Uint8Array) {
  const config = { "enable-debug-command": "yes" } as const;
  return load(rdb, { config, keepExpired: true }).run("DEBUG DIGEST");
}

/** Commands as an AOF holds them. */
export function resp(...commands: string[]) {
  const bulk = (word: string) => `$${word.length}\r\n${word}\r\n`;
  const array = (words: string[]) => `*${words.length}\r\n${words.map(bulk).join("")}`;
  return commands.map((command) => array(command.split(" "))).join("");
}
