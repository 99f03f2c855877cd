// Reads the fenced blocks of a step.
import { readChallenge } from "./challenge";
import { parseClaim } from "./claims";
import { Field } from "./field";
import type { Block, Prediction, Question } from "./lesson";
import { messages } from "./messages";
import type { Mistakes } from "./mistakes";
import { readTarget } from "./moves";
import type { Fence } from "./outline";
import { CHANGE_FIELDS, readChange, type Setting } from "./stage";
import { readExchanges } from "./transcript";

export interface Surroundings {
  readonly mistakes: Mistakes;
  readonly setting: Setting;
  readonly stepIds: readonly string[];
}

export function readBlock(
  fence: Fence,
  translation: Fence | undefined,
  around: Surroundings,
): Block {
  const { mistakes, setting } = around;
  const { name, line } = fence;
  const hasOption = readOption(fence, name === "redis" ? "right" : undefined, mistakes);
  if (name === "redis" || name === "listing") {
    if (translation?.body.trim()) {
      mistakes.ofTranslation.add(translation.line + 1, messages.surplus(`\`\`\`${name}`));
    }
    if (name === "redis") {
      return {
        line,
        kind: "transcript",
        side: Number(hasOption),
        exchanges: readExchanges(fence, mistakes),
      };
    }
    if (!setting.info.listings) mistakes.add(line, messages.unsupported(name));
    return { line, kind: "listing" };
  }
  return Field.read([fence, translation], mistakes, (field): Block => {
    if (name === "predict") return { line, ...readPrediction(field, setting) };
    if (name === "challenge") return { line, ...readChallenge(field, setting) };
    if (name === "interview") {
      const questions = field
        .required()
        .items()
        .map((each) => readQuestion(each, around));
      return { line, kind: "interview", questions };
    }
    field.fields(["label", ...CHANGE_FIELDS]);
    return {
      line,
      kind: "button",
      label: field.get("label").words(),
      change: readChange(field, setting),
    };
  });
}

export function readAssert(fence: Fence, mistakes: Mistakes): Block {
  const { line, body } = fence;
  const claims = body.split("\n").flatMap((text, at) => {
    if (/^\s*(?:#|$)/.test(text)) return [];
    const claim = parseClaim(text, line + 1 + at);
    if (!claim) mistakes.add(line + 1 + at, messages.wantsClaim);
    return claim ?? [];
  });
  return { line, kind: "assert", atEnd: readOption(fence, "end", mistakes), claims };
}

function readOption(
  { option, line }: Fence,
  known: string | undefined,
  mistakes: Mistakes,
): boolean {
  if (option && option !== known)
    mistakes.add(line, messages.unknown(option, known ? [known] : []));
  return option === known;
}

function readPrediction(field: Field, setting: Setting): Prediction {
  field.fields(["question", "choices", "hideCaption", ...CHANGE_FIELDS]);
  const list = field.get("choices");
  const choices = list.items().map((choice) => {
    choice.fields(["text", "why", "right"]);
    const [text, why, right] = ["text", "why", "right"].map((name) => choice.get(name));
    return { text: text.phrase(), why: why.prose(), right: right.flag() };
  });
  if (choices.length < 2 || !choices.some(({ right }) => right)) list.report(messages.choices);
  const question = field.get("question").prose();
  const hidesCaption = field.get("hideCaption").flag();
  return {
    kind: "prediction",
    question,
    choices,
    hidesCaption,
    change: readChange(field, setting),
  };
}

function readQuestion(field: Field, { stepIds }: Surroundings): Question {
  field.fields(["question", "answer", "proof", "until"]);
  return {
    question: field.get("question").phrase(),
    answer: field.get("answer").prose(),
    proof: {
      step: stepIds.indexOf(field.get("proof").choice(stepIds)) + 1,
      target: field.get("until").optional(readTarget),
    },
  };
}
