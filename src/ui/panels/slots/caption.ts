import { greatest, sum } from "d3-array";
import type { TFunction } from "i18next";
import { displayBytes } from "../../../common/display";
import { SLOT_COUNT } from "../../../common/key-slot";
import { SECOND } from "../../../common/time";
import type { SlotsView } from "../../../lab/views/slots";
import { formatCount, formatShare } from "../../kit/format";
import { ownerOf } from "./look-up";

const NOTABLE = { share: 0.08, amount: 20 };
const HOT_SHARE = 0.2;
const LONGEST_KEY = 32;

function totalOf({ masters }: SlotsView, measure: "slots" | "keys" | "load"): number {
  return sum(masters, (master) => master[measure]);
}

/** Whether one slot has far more than its share. */
export function standsOut(
  view: SlotsView,
  measure: "keys" | "load",
  share = NOTABLE.share,
): boolean {
  const amount = (measure === "load" ? view.hottest : view.fullest)?.amount ?? 0;
  return amount >= NOTABLE.amount && amount >= share * totalOf(view, measure);
}

function tell(view: SlotsView, t: TFunction<"slots">): [urgency: number, sentence: string] {
  const { masters, migration, client, operator, hottest, fullest } = view;
  const down = masters.find(({ state, slots }) => state === "down" && slots > 0);
  const unowned = SLOT_COUNT - totalOf(view, "slots");
  if (down) return [9, t("caption.down", { name: down.name, slots: formatCount(down.slots) })];
  if (unowned > 0) return [9, t("caption.unowned", { slots: formatCount(unowned) })];
  if (masters.every(({ state }) => state !== "serving")) return [8, t("caption.refusing")];
  if (migration && (!operator?.busy || migration.from.keys + migration.to.keys >= NOTABLE.amount)) {
    const { slot, from, to } = migration;
    return [7, t("caption.ask", { slot, from: from.name, to: to.name })];
  }
  if (operator?.phase === "joining")
    return [6, t("caption.joining", { name: masters.at(-1)?.name })];
  if (operator?.phase === "moving") return [6, t("caption.moving", { name: migration?.to.name })];
  if (operator?.phase === "failed") return [6, t("caption.failed")];
  const extreme = (of: typeof hottest, measure: "keys" | "load"): Record<string, unknown> => ({
    slot: of?.slot,
    key: displayBytes((of?.sample ?? "").slice(0, LONGEST_KEY), false),
    share: formatShare((of?.amount ?? 0) / totalOf(view, measure)),
    name: of && ownerOf(view, of.slot)?.name,
  });
  if (standsOut(view, "load", HOT_SHARE)) return [5, t("caption.hot", extreme(hottest, "load"))];
  const latest = view.redirects.at(0);
  if (latest?.kind === "MOVED" && view.now - latest.at < SECOND && client?.unknown) {
    return [4, t("caption.learning")];
  }
  if (client?.wrong) return [3, t("caption.stale", { slots: formatCount(client.wrong) })];
  if (client?.unknown === 0) return [2, t(operator?.done ? "caption.moved" : "caption.direct")];
  if (standsOut(view, "keys")) return [1, t("caption.full", extreme(fullest, "keys"))];

  return [0, t(fullest ? "caption.plain" : "caption.empty")];
}

/** Of two sides, the one with more going on. */
export function narrate(views: readonly SlotsView[], t: TFunction<"slots">): string {
  const tellings = views.map((view) => tell(view, t));
  return greatest(tellings, ([urgency]) => urgency)?.[1] ?? "";
}
