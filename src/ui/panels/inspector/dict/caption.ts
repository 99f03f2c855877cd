import type { TFunction } from "i18next";
import type { DictFigure } from "../../../../lab/views/inspector/dict";
import type { DictStory, LookupStory } from "../../../../lab/views/inspector/dict-story";
import type { Excerpt } from "../../../../lab/views/steps";
import { counted, formatCount } from "../../../kit/format";

type Words = TFunction<"dict">;

/** What the latest command did to the tables, and then what it came for. */
export function narrate(figure: DictFigure, t: Words, show: (key: Excerpt) => string): string {
  const { story, tables, role, scan } = figure;
  if (!story)
    return t(
      tables.length > 1 ? `idle.rehashing.${role === "value" ? "value" : "keys"}` : `idle.${role}`,
    );
  const command = story.command.toUpperCase();
  const parts = [
    story.scanned &&
      scan &&
      t(scan.next === 0 ? "scan.done" : "scan.goesOn", {
        ...counted(scan.seen),
        command,
        cursor: scan.cursor,
        next: scan.next,
      }),
    story.lookup && outcomeOf(story.lookup, tables, t, { command, key: show(story.lookup.key) }),
    upkeepOf(story, figure, t),
  ];
  return parts.filter(Boolean).join(t("then"));
}

function outcomeOf(
  lookup: LookupStory,
  tables: DictFigure["tables"],
  t: Words,
  names: { command: string; key: string },
): string {
  const { purpose, found, visits } = lookup;
  const { bucket, tableSize } = visits[visits.length - 1];
  const side = Math.max(
    0,
    tables.findIndex(({ size }) => size === tableSize),
  );
  const facts = { ...names, bucket, side };
  const both = visits.length > 1;
  if (found && purpose === "delete") return t("lookup.deleted", facts);
  if (found) return t(both ? "lookup.foundSecond" : "lookup.found", facts);
  if (purpose === "add") return t(side > 0 ? "lookup.addedToNew" : "lookup.added", facts);
  return t(both ? "lookup.missedBoth" : "lookup.missed", facts);
}

function upkeepOf(
  story: DictStory,
  { tables, avoidsResizing }: DictFigure,
  t: Words,
): string | undefined {
  const { resize, finished, movedCount, bucketsPassed } = story;
  const rehashing = tables.length > 1;
  if (resize) {
    const sizes = {
      from: formatCount(resize.from),
      to: formatCount(resize.to),
      entries: formatCount(resize.entries),
    };
    const started = t(resize.to > resize.from ? "rehash.grows" : "rehash.shrinks", sizes);
    return rehashing ? started : t("rehash.since", sizes);
  }
  if (finished) return t("rehash.finished");
  if (!rehashing) return undefined;
  if (movedCount > 0)
    return t("rehash.moved", { ...counted(movedCount), left: formatCount(tables[0].used) });
  if (bucketsPassed > 0) return t("rehash.empty", { n: formatCount(bucketsPassed) });
  if (story.scanned) return t("scan.bothTables");
  return avoidsResizing ? t("rehash.paused") : undefined;
}
