// A lesson once it has been read: plain data in one language, which can cross from the worker.
import type { Bytes } from "../common/bytes";
import type { Setup } from "../lab/protocol";
import type { Move, Target } from "../lab/staging";

export type Language = "en" | "zh";

export type Chapter =
  "basics" | "event-loop" | "inside" | "persistence" | "application" | "servers" | "final";

/** Each is the name of the HTML element that means the same. */
export type ProseTag =
  | ("p" | "h3" | "h4" | "blockquote" | "pre" | "hr" | "ul" | "ol" | "li")
  | ("table" | "thead" | "tbody" | "tr" | "th" | "td")
  | ("strong" | "em" | "s" | "code" | "a" | "br");

export interface ProseElement {
  readonly tag: ProseTag;
  /** Of a link. It starts with `#/`, `https://` or `http://`. */
  readonly href?: string;
  readonly children: Prose;
}

/** A string is text, never markup. */
export type Prose = readonly (string | ProseElement)[];

/** What the course's map knows of a lesson without fetching it. */
export interface LessonEntry {
  /** The name of a built-in lesson's folder. Empty for an instructor's own that names none. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly minutes: number;
  readonly chapter?: Chapter;
  /** Its place in the chapter. */
  readonly order: number;
  readonly prerequisites: readonly string[];
  readonly scenario: string;
  readonly stepCount: number;
  /** Progress is kept under these, so that it outlasts a change in the steps' order. */
  readonly stepIds: readonly string[];
  /** Of the steps that have a challenge. */
  readonly challengeIds: readonly string[];
}

export interface Lesson extends LessonEntry {
  readonly steps: readonly Step[];
}

/** What the page shows of a run. None of it changes the run. */
export interface Look {
  readonly panel?: string;
  readonly pin?: string;
  /** The key to inspect. */
  readonly key?: string;
  /** The node in focus. A move puts it there; this is for the page's own record. */
  readonly node?: string;
  /** An `Area`, or a knob's name. */
  readonly highlight?: string;
}

export type Area = "panel" | "pin" | "tabs" | "console" | "transport" | "variants" | "knobs";

/** A run from its very start. */
export interface Stage {
  readonly setup: Required<Setup>;
  readonly moves: readonly Move[];
  readonly look: Look;
}

/** With a `setup` it starts a new run, as a `Stage` does. Without, its moves go on from here. */
export interface Change {
  readonly setup?: Required<Setup>;
  readonly moves: readonly Move[];
  /** Only what changes. */
  readonly look: Look;
}

export interface Step {
  /** For links and progress: the author's name for it, else its number. */
  readonly id: string;
  readonly title: string;
  readonly line: number;
  readonly stage: Stage;
  readonly blocks: readonly Block[];
  /** For the speaker. */
  readonly notes: Prose;
}

/** `line` is where it starts in the file that holds the logic. */
export type Block = { readonly line: number } & (
  | { readonly kind: "prose"; readonly prose: Prose }
  | Transcript
  | Prediction
  | { readonly kind: "button"; readonly label: string; readonly change: Change }
  /** The scenario's code. */
  | { readonly kind: "listing" }
  /** For the checker alone. */
  | { readonly kind: "assert"; readonly atEnd: boolean; readonly claims: readonly Claim[] }
  | Challenge
  | { readonly kind: "interview"; readonly questions: readonly Question[] }
);

export interface Transcript {
  readonly kind: "transcript";
  readonly side: number;
  readonly exchanges: readonly Exchange[];
}

export interface Exchange {
  readonly line: number;
  /** 1 or 2. */
  readonly console: number;
  /** As it would be typed. When empty, `reply` is what has reached this console meanwhile. */
  readonly command: string;
  /** As redis-cli prints it, with `...` for what varies. Empty if the author shows none. */
  readonly reply: readonly string[];
}

/** The blocks after it wait until it has been answered, and then `change` is made. */
export interface Prediction {
  readonly kind: "prediction";
  readonly question: Prose;
  /** Their `text` has no paragraphs, so that it fits in a button. */
  readonly choices: readonly {
    readonly text: Prose;
    readonly why: Prose;
    readonly right: boolean;
  }[];
  /** Until it is answered, because the panel's sentence would give the answer away. */
  readonly hidesCaption: boolean;
  readonly change: Change;
}

export interface Question {
  /** Without paragraphs. */
  readonly question: Prose;
  readonly answer: Prose;
  /** The step that shows it, counted from 1, and where to go on to once its stage is set. */
  readonly proof: { readonly step: number; readonly target?: Target };
}

export interface Comparison {
  readonly operator: "<" | "<=" | ">" | ">=" | "=" | "~";
  readonly value: number;
  /** How far from `value` still counts as equal. */
  readonly margin: number;
}

/** A metric, or the ratio of two, compared with a number. */
export interface Claim extends Comparison {
  readonly line: number;
  /** `name`, `variant.name` or `knobs.name`. */
  readonly figure: string;
  readonly divisor?: string;
}

export type Check = { readonly line: number; readonly why: Prose } & (
  | { readonly kind: "claim"; readonly claim: Claim }
  | {
      readonly kind: "reply";
      readonly argv: readonly Bytes[];
      readonly node?: string;
      /** Lines as in a transcript. */
      readonly reply?: readonly string[];
      /** For a number: the whole reply, or this `field` of a report such as INFO's. */
      readonly is?: Comparison;
      readonly field?: string;
    }
  | { readonly kind: "avoid"; readonly commands: readonly string[] }
  | { readonly kind: "variant"; readonly variants: readonly string[] }
);

export interface Challenge {
  readonly kind: "challenge";
  readonly task: Prose;
  /** Its step's. */
  readonly stage: Stage;
  /** What the learner may use: `commands`, `variant`, `faults`, `cues`, `order`, and knobs by name. */
  readonly may: readonly string[];
  /** What the judge does after the answer, and before the checks. */
  readonly trial: readonly Move[];
  readonly checks: readonly Check[];
  readonly hints: readonly Prose[];
  readonly solution: {
    readonly text: Prose;
    /** Its commands, as they would be typed. */
    readonly commands: readonly string[];
    /** The step's stage and then the solution, from the start. */
    readonly stage: Stage;
  };
}

export interface Verdict {
  readonly passed: boolean;
  /**
   * Why the checks were not tried. `forbidden` names what was used or changed and is not in `may`,
   * which can also be `seed` or `scenario`. With `late` they were tried and failed, without what had
   * been done after the run's end.
   */
  readonly refusal?:
    | { readonly kind: "forbidden"; readonly names: readonly string[] }
    | { readonly kind: "late" | "damaged" | "tooLarge" | "tooSlow" };
  /** One for each of the challenge's, with the figure, reply or command that was found. */
  readonly checks: readonly { readonly passed: boolean; readonly found: string }[];
}

export interface Mistake {
  readonly line: number;
  /** Set when the line is in the file of Chinese words. */
  readonly inTranslation?: boolean;
  readonly message: Readonly<Record<Language, string>>;
}

/** There is a lesson only if there are no mistakes. */
export interface Reading {
  readonly lesson?: Lesson;
  readonly mistakes: readonly Mistake[];
}

export interface TitledText {
  readonly title: string;
  readonly text: string;
}

export interface LessonText {
  readonly id: string;
  /** Interview questions are apart from their step's text, each with its answer. */
  readonly steps: readonly (TitledText & { readonly questions: readonly TitledText[] })[];
}

/** What the worker answers about lessons. None of it touches the open run. */
export interface LessonApi {
  /** In the course's order. */
  catalogue(language: Language): Promise<LessonEntry[]>;
  /** Undefined if no built-in lesson has that id. */
  builtIn(id: string, language: Language): Promise<Reading | undefined>;
  /** The English file of a built-in lesson, as a start for one's own. */
  source(id: string): Promise<string | undefined>;
  /** For search. It fetches every lesson. */
  texts(language: Language): Promise<LessonText[]>;
  /** An instructor's own, with the file as text if it could be decoded. */
  read(file: string | Uint8Array): Promise<Reading & { readonly text?: string }>;
  /** Reads it and plays it, as `redis-lab check` does. */
  check(file: string | Uint8Array): Promise<readonly Mistake[]>;
  /** `answer` is an `Answer`, or whatever a progress file holds in its place. */
  judge(challenge: Challenge, answer: unknown): Promise<Verdict>;
}

/** One entrance to all of `LessonApi`, so that the worker needs none of its code until it is asked. */
export type AskLessons = <Name extends keyof LessonApi>(
  name: Name,
  ...parameters: Parameters<LessonApi[Name]>
) => ReturnType<LessonApi[Name]>;
