import type { TFunction } from "i18next";
import { displayMessage, displayQuoted, revealUnseen } from "../../../common/display";
import type { ReplySpan } from "../../../common/resp/layout";
import type { CommandDoc } from "../../../lab/protocol";
import type { Lookalike } from "../../../common/lookalikes";
import type { Note, Output } from "./transcript";

export type Role = ReplySpan["role"] | "prompt" | "typed" | "hint" | "label" | "note" | "chosen";

/** Text that is safe to draw: it holds no control characters, not even a line break. */
export interface Span {
  readonly role: Role;
  readonly text: string;
}

export type Line = readonly Span[];

export interface Appearance {
  readonly t: TFunction<"console">;
  readonly escapeBytes: boolean;
}

const USAGE = [
  ["HELP SET", "command"],
  ["HELP @list", "groups"],
  ["5 INCR hits", "repeat"],
  ["MORE", "more"],
  ["CLEAR, Ctrl-L", "clear"],
  ["CONNECT n2", "connect"],
  ["QUIT", "quit"],
  ["Tab", "complete"],
  ["↑ ↓ Ctrl-R", "history"],
  ["Ctrl-C", "interrupt"],
  ["Shift+Enter", "newLine"],
  ["Shift+Tab", "leave"],
] as const;
const USAGE_COLUMN = 15;

/** The one place where output becomes text, for the terminal and for the page alike. */
export function linesOf(output: Output, { t, escapeBytes }: Appearance): Line[] {
  switch (output.kind) {
    case "input":
      return output.text
        .split("\n")
        .map((text, at) => [
          span("prompt", at === 0 ? output.prompt : ""),
          span("typed", text.replaceAll("\t", " ")),
        ]);
    case "reply":
      return output.lines.map((line) =>
        line.map(({ role, bytes }) => ({
          role,
          text: (role === "bulk" ? displayQuoted : displayMessage)(bytes, escapeBytes),
        })),
      );
    case "note":
      return [
        [span("label", `[${t("label")}] `), span("note", sentenceOf(output.note, t))],
        ...(output.note.example ? [[span("typed", `      ${output.note.example}`)]] : []),
      ];
    case "help":
      return [...output.commands.flatMap((command) => helpLines(command, output.showGroup, t)), []];
    case "usage":
      return [
        [span("text", t("help.intro"))],
        ...USAGE.map(([example, key]) => [
          span("number", `  ${example.padEnd(USAGE_COLUMN)}`),
          span(
            "text",
            t(`help.${key}`, { groups: output.groups.map((name) => `@${name}`).join(" ") }),
          ),
        ]),
      ];
  }
}

export function span(role: Role, text: string): Span {
  return { role, text: revealUnseen(text) };
}

function helpLines(command: CommandDoc, showGroup: boolean, t: Appearance["t"]): Line[] {
  const fields = showGroup
    ? (["summary", "since", "group"] as const)
    : (["summary", "since"] as const);
  return [
    [],
    [span("typed", `  ${command.name} `), span("hint", command.syntax)],
    ...fields.map((field) => [
      span("number", `  ${t(`help.${field}`)} `),
      span("text", command[field]),
    ]),
  ];
}

function sentenceOf({ key, values, characters = [] }: Note, t: Appearance["t"]): string {
  const name = ({ kind, character }: Lookalike): string => {
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    const shown = /[\p{P}\p{S}\p{L}\p{N}]/u.test(character) ? `${character} ` : "";
    return `${t(`characters.${kind}`)} (${shown}U+${code})`;
  };
  const replace = { ...values, characters: characters.map(name).join(", ") };
  return t(`notes.${key}` as "notes.quit", replace);
}
