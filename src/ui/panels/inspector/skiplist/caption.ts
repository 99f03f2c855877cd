import type { TFunction } from "i18next";
import type { SkiplistFigure, Stride, TowerFigure } from "../../../../lab/views/inspector/skiplist";
import type { Excerpt } from "../../../../lab/views/steps";
import { counted, formatCount } from "../../../kit/format";
import { movesOf } from "./scene";

type Words = TFunction<"skiplist">;
type Show = (member: Excerpt) => string;

export function narrate(figure: SkiplistFigure, command: string, t: Words, show: Show): string {
  const { errand, window } = figure;
  if (!errand) return t("caption.idle");
  const { action, member, place = 1, count = 1, walk, search } = errand;
  const facts = {
    ...counted(count),
    command,
    member: member && show(member),
    steps: t("steps", counted(movesOf(figure))),
    total: formatCount(window.total),
    rank: formatCount(place - 1),
    sum: formatCount(place),
    skipped: formatCount(walk?.skipped ?? 0),
  };
  if (!walk) return t(`caption.${action}`, facts);
  if (walk.skipped > 0) return t("caption.offset", facts);
  if (!search) return t(place === 1 ? "caption.fromHead" : "caption.fromTail", facts);
  return t(walk.to < walk.from ? "caption.backwards" : "caption.range", facts);
}

/** Why the search made one stride. */
export function explain(stride: Stride, towers: readonly TowerFigure[], t: Words): string {
  const { way, from, place, level, moves } = stride;
  if (way === "right") {
    return t("stride.right", { count: moves, level: level + 1, span: formatCount(place - from) });
  }
  const ends = towers.find((tower) => tower.place === place)?.spans[level + 1] === null;
  return t(ends ? "stride.ends" : "stride.tooFar", { level: level + 2 });
}

export function describeTower(
  { place, member, score, spans }: TowerFigure,
  t: Words,
  show: Show,
): string {
  if (place === 0) return t("tower.header", { count: spans.length });
  const facts = { member: show(member), score, rank: formatCount(place - 1) };
  return t("tower.node", {
    ...facts,
    count: spans.length,
    odds: formatCount(4 ** (spans.length - 1)),
  });
}
