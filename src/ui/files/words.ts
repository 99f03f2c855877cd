import type { TFunction } from "i18next";
import { displayQuoted, revealUnseen } from "../../common/display";
import type { ImportProblem } from "../../lab/import/protocol";
import { formatBytes } from "../kit/format";
import type { Selection } from "./selection";

export type Translate = TFunction<readonly ["opening", "console"]>;
export const NAMESPACES = ["opening", "console"] as const;

const NAMES_LISTED = 5;

export function nameOf(selection: Selection, t: Translate): string {
  const roots = selection.map(
    (item) => (item instanceof File && item.webkitRelativePath.split("/")[0]) || item.name,
  );
  const names = [...new Set(roots)];
  return names.length === 1 ? revealUnseen(names[0]) : t("manyFiles", { count: names.length });
}

export function listNames(names: readonly string[], t: Translate): string {
  const rest =
    names.length > NAMES_LISTED ? [t("more", { count: names.length - NAMES_LISTED })] : [];
  return [...names.slice(0, NAMES_LISTED).map(revealUnseen), ...rest].join(", ");
}

export function describeProblem(problem: ImportProblem, t: Translate): string {
  const { context, ...values } = wordsFor(problem, t);
  // Under `replace`, no field of a problem can be taken for one of i18next's options.
  return t(`problems.${problem.kind}` as "problems.checksum", {
    context,
    replace: { ...problem, ...values },
  });
}

/** What a sentence needs that the problem does not have as text. `context` picks among its wordings. */
function wordsFor(problem: ImportProblem, t: Translate): Partial<Record<string, string>> {
  switch (problem.kind) {
    case "module":
      return { context: problem.key && "key" };
    case "not-rdb":
      return { context: problem.looksLike };
    case "missing-file":
      return { name: revealUnseen(problem.name) };
    case "too-large":
      return { size: formatBytes(problem.bytes), most: formatBytes(problem.limit) };
    case "several":
      return { list: listNames(problem.names, t) };
    case "lookalike":
      return { character: t(`console:characters.${problem.lookalike.kind}`) };
    case "not-command":
      return { word: displayQuoted(problem.command, false) };
    default:
      return {};
  }
}
