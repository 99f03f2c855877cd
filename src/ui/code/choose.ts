// Which of the code matters to the open run.
import type { KnobInfo, ScenarioInfo, Setup } from "../../lab/protocol";
import type { ListedFunction } from "./listed";

const FUNCTIONS = Object.values(
  import.meta.glob<ListedFunction[]>("../../actors/**/*.listing.ts", {
    query: "?lines",
    import: "default",
    eager: true,
  }),
).flat();

export interface OpenRun {
  readonly info: ScenarioInfo;
  readonly setup: Required<Setup>;
}

export interface Shown extends ListedFunction {
  /** The sides that can run it. */
  readonly sides: readonly number[];
}

export function knobNamed({ info }: OpenRun, name: string): KnobInfo | undefined {
  return info.knobs.find((knob) => knob.name === name);
}

/** Whether a variant holds a switch on or off. Undefined if it leaves that to the knob. */
export function fixedBy(variant: string, knob: KnobInfo | undefined): boolean | undefined {
  if (knob?.onIn?.includes(variant)) return true;
  return knob?.offIn?.includes(variant) ? false : undefined;
}

/** The sides on which all of these switches are on. */
export function sidesUsing(run: OpenRun, options: readonly string[]): number[] {
  const { variants, knobs } = run.setup;
  const isOn = (name: string, variant: string): boolean =>
    fixedBy(variant, knobNamed(run, name)) ?? knobs[name] === 1;
  return [...variants.keys()].filter((side) => options.every((name) => isOn(name, variants[side])));
}

/** Each variant's functions and all that they can call, without lines that the scenario never runs. */
export function chooseFunctions(run: OpenRun): Shown[] {
  const sidesOf = new Map<ListedFunction, Set<number>>();
  const reach = (name: string, side: number): void => {
    const listed = FUNCTIONS.find((each) => each.name === name);
    if (!listed || sidesOf.get(listed)?.has(side)) return;
    sidesOf.set(listed, new Set(sidesOf.get(listed)).add(side));
    for (const { text, options } of listed.lines) {
      if (!sidesUsing(run, options).includes(side)) continue;
      for (const [, called] of text.matchAll(/(?<![.\w])(\w+)\(/g)) reach(called, side);
    }
  };
  const { listings = {} } = run.info;
  for (const [side, variant] of run.setup.variants.entries()) {
    for (const name of listings[variant in listings ? variant : "default"]) reach(name, side);
  }
  return Array.from(sidesOf, ([listed, sides]) => ({
    ...listed,
    sides: [...sides],
    lines: listed.lines.filter(({ options }) => options.every((name) => knobNamed(run, name))),
  }));
}
