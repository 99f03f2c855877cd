// Reads what front matter, a stage block and a button share: which run, and what to show of it.
import { panelsOf } from "../common/panels";
import type { ScenarioInfo, Setup } from "../lab/protocol";
import { DEFAULT_SEED, fetchScenarioInfo, STAGEABLE_IDS } from "../lab/setup";
import type { Move } from "../lab/staging";
import type { Field } from "./field";
import type { Area, Change, Look, Stage } from "./lesson";
import { readKnobs, readMoves } from "./moves";

const AREAS: readonly Area[] = [
  "panel",
  "pin",
  "tabs",
  "console",
  "transport",
  "variants",
  "knobs",
];
const RUN_FIELDS = ["variant", "beside", "seed", "knobs"];
const SHOW_FIELDS = ["panel", "pin", "key", "node", "highlight", "speed", "do"];
export const CHANGE_FIELDS = [...RUN_FIELDS, ...SHOW_FIELDS];
export const STAGE_FIELDS = ["scenario", ...CHANGE_FIELDS];

/** A stage, with what is needed to read the blocks that build on it. */
export interface Setting {
  readonly info: ScenarioInfo;
  readonly stage: Stage;
}

/** It builds on `base`, unless it names another scenario. */
export async function readSetting(field: Field, base?: Setting): Promise<Setting> {
  const named = field.get("scenario").optional((each) => each.choice(STAGEABLE_IDS));
  const id = named ?? base?.info.id ?? STAGEABLE_IDS[0];
  const start = base?.info.id === id ? base : opening(await fetchScenarioInfo(id));
  return { info: start.info, stage: extend(start, field) };
}

/** The stage once more, with a field's changes, and its moves after the stage's own. */
export function extend({ info, stage }: Setting, field: Field): Stage {
  const { moves, look } = readShow(field, info);
  const earlier = stage.moves.map((move): Move =>
    move.type === "play" && moves.length > 0 ? { ...move, type: "until" } : move,
  );
  return {
    setup: readSetup(field, info, stage.setup),
    moves: [...earlier, ...moves],
    look: { ...stage.look, ...look },
  };
}

export function readChange(field: Field, setting: Setting): Change {
  const restarts = RUN_FIELDS.some((name) => field.get(name).given);
  return restarts ? extend(setting, field) : readShow(field, setting.info);
}

function opening(info: ScenarioInfo): Setting {
  const defaults = Object.fromEntries(info.knobs.map((knob) => [knob.name, knob.default]));
  const knobs = { ...defaults, ...info.readableKnobs };
  const setup = { scenario: info.id, variants: [info.defaultVariant], seed: DEFAULT_SEED, knobs };
  return { info, stage: { setup, moves: [], look: { panel: info.panels[0] } } };
}

function readSetup(field: Field, info: ScenarioInfo, base: Required<Setup>): Required<Setup> {
  const variantAt = (name: string): string | undefined =>
    field.get(name).optional((each) => each.choice(info.variants));
  const variant = variantAt("variant");
  // Naming a variant starts the choice afresh, so that a step can go back to one side.
  const beside = variantAt("beside") ?? (variant === undefined ? base.variants.at(1) : undefined);
  return {
    scenario: base.scenario,
    variants: [variant ?? base.variants[0], ...(beside === undefined ? [] : [beside])],
    seed:
      field.get("seed").optional((each) => each.integer(0, Number.MAX_SAFE_INTEGER)) ?? base.seed,
    knobs: { ...base.knobs, ...readKnobs(field.get("knobs"), info) },
  };
}

function readShow(field: Field, info: ScenarioInfo): Change {
  const readPanel = (each: Field): string => each.choice(panelsOf(info.panels));
  const [speed, node] = [field.get("speed"), field.get("node")];
  const look: Look = {
    panel: field.get("panel").optional(readPanel),
    pin: field.get("pin").optional(readPanel),
    key: field.get("key").optional((each) => each.text()),
    node: node.optional((each) => each.text()),
    highlight: field
      .get("highlight")
      .optional((each) => each.choice([...AREAS, ...info.knobs.map(({ name }) => name)])),
  };
  const moves: Move[] = [];
  if (speed.given) moves.push({ type: "speed", speed: speed.duration() });
  if (look.node !== undefined) moves.push({ type: "focusNode", node: look.node, line: node.line });
  return {
    moves: [...moves, ...readMoves(field.get("do"), info)],
    look: Object.fromEntries(Object.entries(look).filter(([, value]) => value !== undefined)),
  };
}
