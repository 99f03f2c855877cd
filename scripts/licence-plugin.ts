// Vite's own list leaves out what is in a worker, and the Lua binary.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const HEADING = `# Licences

This build holds code from the packages below. The first is a build of Lua 5.1, which is
copyright 1994–2012 Lua.org, PUC-Rio, under the MIT licence.`;

function notice(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const { name, license } = JSON.parse(read("package.json")) as Record<string, string>;
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `## ${name} (${license})\n\n${file ? read(file).trim() : ""}`;
}

/** `note` goes into each build whose packages are to be listed, and `write` into the outermost. */
export function licences(...unseen: string[]): { note(): Plugin; write: Plugin } {
  const folders = new Set(["wasmoon-lua5.1", ...unseen].map((name) => join("node_modules", name)));
  return {
    note: () => ({
      name: "note-licences",
      renderChunk(_, { moduleIds }): void {
        for (const id of moduleIds) {
          const folder = /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
          if (folder) folders.add(folder);
        }
      },
    }),
    write: {
      name: "write-licences",
      apply: (_, { mode }) => mode !== "single-file",
      generateBundle(): void {
        const [lua, ...others] = [...folders].map(notice);
        const source = `${[HEADING, lua, ...others.sort()].join("\n\n")}\n`;
        this.emitFile({ type: "asset", fileName: "licenses.md", source });
      },
    },
  };
}
