// The shape of each explanation. Its words are in the catalogues, at <scenario>.guide.<step>.<text>.
import { gather } from "../../gather";
import type { Step } from "./blocks";

const guides = gather<readonly Step[]>(
  import.meta.glob("./scenarios/*.ts", { eager: true, import: "default" }),
);

export function stepsOf(scenario: string): readonly Step[] {
  return Object.hasOwn(guides, scenario) ? guides[scenario] : [];
}
