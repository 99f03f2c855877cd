// From attributes and transcripts to a stage.
import { toBytes } from "../../common/bytes";
import { splitArguments } from "../../common/quoting";
import {
  copyOfSandbox,
  isEndless,
  PLAIN_SERVER,
  sandboxOf,
  TOPOLOGIES,
} from "../../common/sandboxes";
import { SECOND } from "../../common/time";
import type { ScenarioInfo } from "../../lab/protocol";
import type { Move } from "../../lab/staging";
import type { Lesson, Stage } from "../../lessons/lesson";
import type { Language } from "../../ui/i18n";
import type { Session } from "../../ui/session/session";
import { knobsAt, problemAt } from "../../ui/shell/routing/resolve";
import type { Moment, SharedLesson } from "../../ui/share/moment";
import { stageOf } from "../../ui/share/stage";
import type { Options } from "../../ui/share/embed-attributes";
import { autoplays, type Trouble, TroubleError } from "./member";

export interface RunPlan {
  readonly stage: Stage;
  /** Typed into the console once the stage is set, and then `after` is done. */
  readonly typed: readonly string[];
  readonly after: readonly Move[];
}

export interface LessonPlan {
  readonly lesson: Lesson;
  readonly step: number;
  /** A lesson that is not built in. */
  readonly text?: string;
  readonly arrival?: Stage;
}

export type Plan = RunPlan | LessonPlan;

/** A master refuses commands for its first two seconds, which would fail the whole transcript. */
const CLUSTER_WARM_UP: Move = { type: "wait", duration: 3 * SECOND };

export function badChoice(name: string, value: string, choices: readonly string[]): Trouble {
  const allowed = choices.join(", ");
  return (t) => t(allowed ? "shell:problem.choice" : "noChoice", { name, value, allowed });
}

function commandMove(command: string): Move {
  const split = splitArguments(toBytes(command));
  if (!split.ok) throw new TroubleError((t) => t("quotes", { command }));
  return { type: "command", client: 1, argv: split.argv };
}

function movesOf(options: Options, scenario: string): Move[] {
  const { node, moment } = options;
  const moves: Move[] = [];
  if (node !== undefined) moves.push({ type: "focusNode", node });
  if (moment === "end" && isEndless(scenario)) throw new TroubleError((t) => t("endless"));
  if (moment !== undefined) moves.push({ type: "until", target: moment });
  if (autoplays(options) && !isEndless(scenario)) moves.push({ type: "play", target: "end" });
  return moves;
}

function setupOf(options: Options, info: ScenarioInfo): Stage["setup"] {
  const { variant = info.defaultVariant, beside, seed = 1, knobs } = options;
  const place = { scenario: info.id, variant, beside, seed, knobs };
  const names = info.knobs.map(({ name }) => name);
  const unknown = Object.keys(knobs ?? {}).find((name) => !names.includes(name));
  if (unknown !== undefined) throw new TroubleError(badChoice("knobs", unknown, names));
  const problem = problemAt(place, info, Infinity);
  if (problem) {
    throw new TroubleError((t) =>
      t(problem.kind === "range" ? "range" : "shell:problem.choice", { ...problem }),
    );
  }
  const variants = beside === undefined ? [variant] : [variant, beside];
  return { scenario: info.id, variants, seed, knobs: knobsAt(place, info) };
}

function plainInfo(id: string): ScenarioInfo {
  const variants = ["default"];
  return { id, variants, defaultVariant: variants[0], knobs: [], readableKnobs: {}, panels: [] };
}

async function planScenario(
  session: Session,
  options: Options,
  commands: readonly string[],
): Promise<RunPlan> {
  const id = copyOfSandbox(options.scenario ?? PLAIN_SERVER);
  const moves = movesOf(options, id);
  const setUp = commands.map(commandMove);
  if (isEndless(id)) {
    const warmUp = id === copyOfSandbox(sandboxOf("cluster")) ? [CLUSTER_WARM_UP] : [];
    const stage = { setup: setupOf(options, plainInfo(id)), moves: warmUp, look: {} };
    return { stage, typed: commands, after: moves };
  }
  const all = await session.scenarios();
  const info = all.find((each) => each.id === id);
  if (!info) {
    const ids = [...TOPOLOGIES.map(sandboxOf), ...all.map((each) => each.id)];
    throw new TroubleError(badChoice("scenario", id, ids));
  }
  // As moves, the commands are sent again whenever a knob restarts the run.
  const stage = { setup: setupOf(options, info), moves: [...setUp, ...moves], look: {} };
  return { stage, typed: [], after: [] };
}

async function planLesson(
  session: Session,
  source: { readonly id: string } | { readonly text: string },
  wanted: string,
  language: Language,
): Promise<LessonPlan> {
  const text = "text" in source ? source.text : undefined;
  const id = "id" in source ? source.id : "";
  const reading = await (text === undefined
    ? session.lessons("builtIn", id, language)
    : session.lessons("read", text));
  if (!reading) {
    const ids = (await session.lessons("catalogue", language)).map((entry) => entry.id);
    throw new TroubleError(badChoice("lesson", id, ids));
  }
  const { lesson, mistakes } = reading;
  if (!lesson) throw new Error(mistakes[0].message[language]);
  const step = 1 + lesson.steps.findIndex((each, at) => [each.id, `${at + 1}`].includes(wanted));
  if (step > 0) return { lesson, step, text };
  const allowed = `1–${lesson.steps.length}`;
  throw new TroubleError((t) => t("range", { name: "step", value: wanted, allowed }));
}

async function readInputs(code: string): Promise<Moment> {
  const { readMomentLink } = await import("../../ui/share/links");
  const { value, fault } = readMomentLink(code);
  if (!value) throw new TroubleError((t) => `inputs: ${t(`share:faults.link.${fault}`)}`);
  if (!value.run) return value;
  // Whatever a link says, a figure never opens the stored sandbox.
  const setup = { ...value.run.setup, scenario: copyOfSandbox(value.run.setup.scenario) };
  return { ...value, run: { ...value.run, setup } };
}

async function planSharedLesson(
  session: Session,
  { run, look }: Moment,
  shared: SharedLesson,
  language: Language,
): Promise<LessonPlan> {
  const plan = await planLesson(session, shared, String(shared.step), language);
  const own = plan.lesson.steps[plan.step - 1].stage;
  const moves = own.setup.scenario === run?.setup.scenario ? own.moves : [];
  return { ...plan, arrival: run && stageOf(run, { ...own.look, ...look }, moves) };
}

export async function planOf(
  session: Session,
  options: Options,
  commands: readonly string[],
  language: Language,
): Promise<Plan> {
  const { inputs, lesson, step = "1", world } = options;
  const moment: Moment = inputs === undefined ? {} : await readInputs(inputs);
  if (moment.run && !moment.lesson) {
    const after = movesOf(options, moment.run.setup.scenario);
    return { stage: stageOf(moment.run, moment.look), typed: commands, after };
  }
  if (lesson === undefined && !moment.lesson) return planScenario(session, options, commands);
  if (world !== undefined) {
    throw new TroubleError((t) => t("conflict", { name: "lesson", other: "world" }));
  }
  return moment.lesson
    ? planSharedLesson(session, moment, moment.lesson, language)
    : planLesson(session, { id: lesson ?? "" }, step, language);
}
