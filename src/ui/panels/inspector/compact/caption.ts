import type { TFunction } from "i18next";
import type { BlockFigure } from "../../../../lab/views/inspector/block";
import { counted, formatCount } from "../../../kit/format";
import { hex } from "../../../kit/hex";
import type { Choice } from "./BlockBytes";
import { stepsOf } from "./path";

export type Words = TFunction<"inspector">;

/** What a command did in a block, in a sentence or two. Nothing, if it did not go in. */
export function narrateBlock(block: BlockFigure, command: string, t: Words): string | undefined {
  const search = narrateSearch(block, command, t);
  const change = narrateChange(block, search ? t("block.it", { command }) : command, t);
  return search && change ? t("block.both", { search, change }) : (search ?? change);
}

function narrateSearch(
  { moves, totals, states }: BlockFigure,
  who: string,
  t: Words,
): string | undefined {
  const last = moves.findLast((move) => move.kind === "walk" || move.kind === "comparison");
  const compared = { who, ...counted(totals.compared) };
  if (!last || moves.some(({ kind }) => kind === "widening")) return undefined;
  if (last.kind === "comparison") {
    const among = formatCount(states[moves.indexOf(last)].length);
    const beyondEnds = last.verdict === "higher" && last.index === last.high && last.low === 0;
    if (beyondEnds && totals.compared === 1) return t("block.largest", { who });
    return t(last.verdict === "equal" ? "block.bisected" : "block.bisectedInVain", {
      ...compared,
      among,
    });
  }
  if (last.purpose === "find") return t(last.found ? "block.found" : "block.missed", compared);
  if (last.purpose === "order") {
    const scores = stepsOf(last);
    const members = totals.compared - scores;
    const addsOne =
      members > 0 && moves.filter(({ kind }) => kind === "walk").length === 2 && totals.added > 0;
    return addsOne ? t("block.placed", { who, members, scores }) : t("block.ordered", compared);
  }
  if (last.purpose === "read") return t("block.read", { who, ...counted(stepsOf(last)) });
  return t("block.sought", { who, ...counted(stepsOf(last) - 1) });
}

function narrateChange(
  { moves, totals, kind }: BlockFigure,
  who: string,
  t: Words,
): string | undefined {
  const { added, removed } = totals;
  const widening = moves.findLast((move) => move.kind === "widening");
  if (widening) return t("block.widened", { who, from: widening.from, to: widening.to });
  if (added + removed === 0) return undefined;
  const splices = moves.filter((move) => move.kind === "splice");
  // Behind the last entry of a listpack there is only its terminator.
  const atEnd = splices.every(({ moved }) => moved <= (kind === "listpack" ? 1 : 0));
  const moved = formatCount(totals.moved);
  if (added > 0 && removed > 0)
    return t(atEnd ? "block.overwrote" : "block.replaced", { who, moved });
  if (removed > 0)
    return t(atEnd ? "block.cut" : "block.removed", { who, moved, ...counted(removed) });
  return t(atEnd ? "block.appended" : "block.inserted", { who, moved, ...counted(added) });
}

/** What the chosen bytes mean. */
export function explainChoice(
  { cells, kind }: BlockFigure,
  chosen: Choice | undefined,
  t: Words,
): string | undefined {
  if (typeof chosen === "string") return t(`parts.${chosen}.about`);
  const cell = cells.find(({ indexes }) => indexes.at(-1) === chosen);
  if (!cell) return undefined;
  const { tag, data, omitted, format, text } = cell;
  if (kind === "intset")
    return t("entry.member", { index: chosen, value: text.head, n: data.length });
  const facts = {
    tag: hex(tag),
    bits: tag.charCodeAt(0).toString(2).padStart(8, "0"),
    size: format.replace(/\D/g, ""),
    n: formatCount(text.length),
    value: text.head,
    body: formatCount(tag.length + data.length + omitted),
  };
  const form = format.startsWith("str") ? "string" : format === "uint7" ? "tiny" : "integer";
  return t("block.both", {
    search: t(`entry.${form}`, facts),
    change: t("entry.backLength", facts),
  });
}
