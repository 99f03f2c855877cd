// The element's attributes, as data. An iframe's address has the same names in its query.
import { MICROSECOND, MILLISECOND, SECOND } from "../../common/time";
import type { Knobs } from "../../lab/protocol";
import type { Target } from "../../lab/staging";

const PARTS = ["tabs", "panel", "transport", "console"] as const;
const THEMES = ["auto", "light", "dark"] as const;
export type Part = (typeof PARTS)[number];

export interface Options {
  /** A scenario's id, or a sandbox's, which opens as a copy in memory. */
  readonly scenario?: string;
  /** A built-in lesson's id. */
  readonly lesson?: string;
  /** The lesson's step: its number from 1, or its id. */
  readonly step?: string;
  readonly variant?: string;
  readonly beside?: string;
  readonly knobs?: Knobs;
  readonly seed?: number;
  /** The code of a shared link: a whole run, with all that was done to it. */
  readonly inputs?: string;
  readonly moment?: Target;
  readonly autoplay?: boolean;
  /** The open panel, and perhaps one beside it. */
  readonly panels?: readonly string[];
  readonly key?: string;
  readonly node?: string;
  readonly show?: readonly Part[];
  /** In pixels. */
  readonly height?: number;
  readonly lang?: string;
  readonly theme?: (typeof THEMES)[number];
  readonly world?: string;
  /** The address of the full lab, where that is not beside the script. */
  readonly lab?: string;
}

export type AttributeName = keyof Options;

/** An attribute whose text is not of the form that it needs. */
export interface BadAttribute {
  readonly name: AttributeName;
  readonly value: string;
  readonly example: string;
  readonly range?: string;
}

interface Attribute<Value> {
  /** Undefined if the text is not valid. */
  read(text: string): Value | undefined;
  write(value: Value): string | undefined;
  readonly example: string;
  readonly range?: string;
}

const HEIGHTS = { min: 120, max: 4000 };
const LATEST_MOMENT = 3600 * SECOND;
const UNITS: Readonly<Record<string, number>> = {
  s: SECOND,
  ms: MILLISECOND,
  us: MICROSECOND,
  µs: MICROSECOND,
  ns: 1,
};

const wordsOf = (text: string): string[] => text.split(/[\s,;，；]+/).filter(Boolean);

function wholeNumber(text: string): number | undefined {
  return /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}

function name(example: string): Attribute<string> {
  return { read: (text) => text || undefined, write: String, example };
}

function readKnobs(text: string): Knobs | undefined {
  const pairs = wordsOf(text.replace(/\s*[=:]\s*/g, "=")).map((pair) => {
    const [knob, value = ""] = pair.split(/=(.*)/);
    return [knob, wholeNumber(value)] as const;
  });
  const valid = pairs.every(([knob, value]) => knob && value !== undefined);
  return valid ? (Object.fromEntries(pairs) as Knobs) : undefined;
}

function readMoment(text: string): Target | undefined {
  if (text === "end") return text;
  if (/^[a-z][\w-]*$/i.test(text)) return { moment: text };
  const time = /^(\d+(?:\.\d+)?)\s*([mnuµ]?s)$/.exec(text);
  const nanos = time ? Math.round(Number(time[1]) * UNITS[time[2]]) : Infinity;
  return nanos <= LATEST_MOMENT ? { time: nanos } : undefined;
}

function writeMoment(target: Target): string {
  if (target === "end") return target;
  if ("moment" in target) return target.moment;
  const [unit, size] = Object.entries(UNITS).find(([, each]) => target.time % each === 0) ?? [];
  return `${target.time / (size ?? 1)}${unit ?? "ns"}`;
}

const ATTRIBUTES: { readonly [Name in AttributeName]-?: Attribute<NonNullable<Options[Name]>> } = {
  scenario: name("reactor"),
  lesson: name("first-steps"),
  step: name("2"),
  variant: name("allkeys-lru"),
  beside: name("allkeys-lfu"),
  knobs: {
    read: readKnobs,
    write: (knobs) =>
      Object.entries(knobs)
        .map((pair) => pair.join("="))
        .join(" ") || undefined,
    example: "clients=12 keys=1000",
  },
  seed: { read: wholeNumber, write: String, example: "7" },
  inputs: name("v1.…"),
  moment: {
    read: readMoment,
    write: writeMoment,
    example: "1.5s",
    range: `0s–${writeMoment({ time: LATEST_MOMENT })}`,
  },
  autoplay: {
    read: (text) => (/^(|true|autoplay|1|false|0)$/.test(text) ? !/false|0/.test(text) : undefined),
    write: (on) => (on ? "" : undefined),
    example: "true",
  },
  panels: {
    read: (text) => ([1, 2].includes(wordsOf(text).length) ? wordsOf(text) : undefined),
    write: (panels) => panels.join(" ") || undefined,
    example: "keys memory",
  },
  key: name("user:1"),
  node: name("master"),
  show: {
    read(text) {
      const parts = wordsOf(text).map((word) => PARTS.find((part) => part === word));
      return parts.length > 0 && parts.every((part) => part !== undefined) ? parts : undefined;
    },
    write: (parts) => parts.join(" "),
    example: PARTS.join(" "),
  },
  height: {
    read(text) {
      const height = wholeNumber(text.replace(/px$/, "")) ?? 0;
      return height >= HEIGHTS.min && height <= HEIGHTS.max ? height : undefined;
    },
    write: String,
    example: "480",
    range: `${HEIGHTS.min}–${HEIGHTS.max}`,
  },
  lang: { read: (text) => text, write: String, example: "zh" },
  theme: {
    read: (text) => THEMES.find((theme) => theme === text),
    write: String,
    example: "dark",
    range: THEMES.join(", "),
  },
  world: name("shop"),
  lab: {
    // A relative address has no colon before its first slash.
    read: (text) => (/^(https?:\/\/[\w[]|[^:/]*(\/|$))/i.test(text) ? text : undefined),
    write: String,
    example: "/redis-lab/",
  },
};

export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as AttributeName[];

export interface ReadAttributes {
  /** Those that are valid. */
  readonly options: Options;
  /** The first that is not. */
  readonly bad?: BadAttribute;
}

/** `textOf` is an element's `getAttribute`, or a query's `get`. */
export function readAttributes(textOf: (name: AttributeName) => string | null): ReadAttributes {
  const options: Record<string, unknown> = {};
  let bad: BadAttribute | undefined;
  for (const name of ATTRIBUTE_NAMES) {
    const text = textOf(name);
    if (text === null) continue;
    const value = ATTRIBUTES[name].read(text.trim());
    const { example, range } = ATTRIBUTES[name];
    if (value === undefined) bad ??= { name, value: text, example, range };
    else options[name] = value;
  }
  return { options, bad };
}

/** Names and their unescaped text, which `readAttributes` reads back as the same options. */
export function writeAttributes(options: Options): [AttributeName, string][] {
  return ATTRIBUTE_NAMES.flatMap((name) => {
    const value = options[name];
    const attribute = ATTRIBUTES[name] as Attribute<typeof value>;
    const text = value === undefined ? undefined : attribute.write(value);
    return text === undefined ? [] : [[name, text]];
  });
}

/** The parts on show. A scenario leaves out the console unless it is asked for. */
export function partsOf({ show, scenario, lesson, inputs }: Options): readonly Part[] {
  if (show) return show;
  if (lesson ?? inputs) return PARTS;
  const plain = scenario === undefined || /^(sandbox|plain)\b/.test(scenario);
  return plain ? ["panel", "console"] : ["tabs", "panel", "transport"];
}

const PART_HEIGHTS = { tabs: 50, panel: 420, transport: 80, console: 200 };
const FOOT_HEIGHT = 40;
/** A panel gives up some of its room to a console, so that both fit on a laptop's screen. */
const YIELDED_TO_CONSOLE = 90;
/** The controls take more rows, and panels stack their parts. */
const TALLER_ON_PHONE = 1.35;

/** In pixels. It depends on the attributes alone, so the page never shifts when the figure arrives. */
export function heightOf(options: Options): number {
  const parts = partsOf(options);
  const yielded = parts.includes("panel") && parts.includes("console") ? YIELDED_TO_CONSOLE : 0;
  const sum = parts.reduce((total, part) => total + PART_HEIGHTS[part], FOOT_HEIGHT);
  return options.height ?? sum - yielded;
}

/** There a second variant or panel goes under the first. */
export function heightOnPhone(options: Options): number {
  const { height, beside, panels = [] } = options;
  const stacks = partsOf(options).includes("panel") && (beside !== undefined || panels.length > 1);
  return (
    height ?? Math.round(heightOf(options) * TALLER_ON_PHONE + (stacks ? PART_HEIGHTS.panel : 0))
  );
}
