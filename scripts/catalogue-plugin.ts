import { tsImport } from "tsx/esm/api";
import type { Plugin } from "vite";
import type * as Catalogue from "../src/lab/catalogue";

/** Describes the scenarios at build time: in a page, that would take the code of all of them. */
export function scenarioCatalogue(): Plugin {
  return {
    name: "scenario-catalogue",
    load: {
      filter: { id: "**/src/lab/catalogue.ts" },
      async handler(): Promise<string> {
        const source: unknown = await tsImport("../src/lab/catalogue.ts", import.meta.url);
        const described = await (source as typeof Catalogue).describeScenarios();
        return `export const describeScenarios = async () => ${JSON.stringify(described)};`;
      },
    },
  };
}
