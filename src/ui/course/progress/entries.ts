// Progress is a set of entries. Of two for the same thing, every tab and file keeps the same one.
import * as v from "valibot";
import type { LessonEntry } from "../../../lessons/lesson";

export const LONGEST_NAME = 100;
/** Far deeper than any answer, and shallow enough to be stored and written again. */
const DEEPEST_ANSWER = 32;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** `step` is the step's id, and `at` is in Unix milliseconds. */
const where = { lesson: v.string(), step: v.string(), at: count };

const answer = v.pipe(
  v.unknown(),
  v.check((value) => nestsWithin(value, DEEPEST_ANSWER)),
);

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => nestsWithin(part, depth - 1));
}

export const WorkSchema = v.variant("kind", [
  v.object({ kind: v.literal("seen"), ...where, number: count }),
  v.object({
    kind: v.literal("prediction"),
    ...where,
    index: count,
    choice: count,
    right: v.boolean(),
  }),
  // The judge checks the answer's shape when it is played again.
  v.object({ kind: v.literal("answer"), ...where, passed: v.boolean(), answer }),
  v.object({ kind: v.literal("solution"), ...where }),
]);

export const EntrySchema = v.variant("kind", [
  WorkSchema,
  v.object({ kind: v.literal("name"), text: v.string(), at: count }),
]);

export type Work = v.InferOutput<typeof WorkSchema>;
export type Entry = v.InferOutput<typeof EntrySchema>;

type Unplaced<Each> = Each extends unknown ? Omit<Each, keyof typeof where> : never;
/** What a learner has just done, before it is known where and when. */
export type Deed = Unplaced<Work>;

export function keyOf(entry: Entry): string {
  if (entry.kind === "name") return entry.kind;
  return JSON.stringify([entry.kind, entry.lesson, entry.step, "index" in entry ? entry.index : 0]);
}

/** The first guess, the first pass and the first look at a solution stand. Otherwise the latest does. */
export function preferred(old: Entry | undefined, entry: Entry): Entry {
  if (!old) return entry;
  if (old.kind === "answer" && entry.kind === "answer" && old.passed !== entry.passed) {
    return old.passed ? old : entry;
  }
  const firstStands =
    old.kind === "answer" ? old.passed : old.kind === "prediction" || old.kind === "solution";
  return (firstStands ? entry.at < old.at : entry.at >= old.at) ? entry : old;
}

export function merged(...sets: readonly (readonly Entry[])[]): Entry[] {
  const byKey = new Map<string, Entry>();
  for (const entry of sets.flat()) {
    const key = keyOf(entry);
    byKey.set(key, preferred(byKey.get(key), entry));
  }
  return [...byKey.values()];
}

export function nameIn(entries: readonly Entry[]): string {
  return entries.find((entry) => entry.kind === "name")?.text ?? "";
}

export interface Standing {
  readonly seen: number;
  readonly done: boolean;
  /** The step that was opened last. */
  readonly latest?: { readonly number: number; readonly at: number };
}

/** A lesson is done when each step has been opened and each challenge passed. */
export function standingIn(lesson: LessonEntry, entries: readonly Entry[]): Standing {
  const work = entries.filter((entry) => entry.kind !== "name" && entry.lesson === lesson.id);
  const visits = work
    .filter((entry) => entry.kind === "seen")
    .map(({ step, at }) => ({ number: lesson.stepIds.indexOf(step) + 1, at }))
    .filter(({ number }) => number > 0);
  const isPassed = (step: string): boolean =>
    work.some((entry) => entry.kind === "answer" && entry.step === step && entry.passed);
  return {
    seen: visits.length,
    done: visits.length === lesson.stepCount && lesson.challengeIds.every(isPassed),
    latest: visits.sort((a, b) => a.at - b.at).at(-1),
  };
}
