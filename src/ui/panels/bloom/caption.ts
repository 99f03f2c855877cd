import { expectedErrorRate } from "../../../common/bloom/sizing";
import type { FilterView } from "../../../lab/views/bloom";
import type { Probe } from "../../../lab/views/bloom-probe";
import { formatCount } from "../../kit/format";
import { type BloomWords, formatFineShare, measuredRate, targetOf, totalOf } from "./words";

/** On both sides of an item's name in a sentence. No name that is ready to show has one. */
export const ITEM_MARK = "\0";
/** Past this many items, traffic is better told by its statistics than item by item. */
const FEW_ITEMS = 4;
/** A few strangers more or less. */
const NOISE = 0.001;

export function isDeliberate({ finding, featured }: FilterView): boolean {
  return finding !== undefined || featured?.deliberate === true;
}

export function hasBarelyBegun({ items }: FilterView): boolean {
  return items < FEW_ITEMS;
}

/** The sentence under one filter. */
export function narrate(filter: FilterView, words: BloomWords): string {
  const { featured, finding } = filter;
  const { t } = words;
  if (featured && (isDeliberate(filter) || hasBarelyBegun(filter))) {
    return describeProbe(filter, featured.probe, words);
  }
  if (!finding) return describeState(filter, t);
  const { inquiry, searching } = finding;
  const tries = formatCount(finding.tries);
  if (inquiry.kind === "setter") return t("news.noSetter", { bit: formatCount(inquiry.position) });
  if (inquiry.kind === "deletion") return t("news.nothingToDelete");
  return t(searching ? "news.searching" : "news.notFound", { tries });
}

export function compare(
  filters: readonly FilterView[],
  titles: readonly string[],
  { t }: BloomWords,
): string {
  const [left, right] = filters.map((filter, side) =>
    t("news.side", { name: titles[side], ...figuresOf(filter) }),
  );
  return t("news.sides", { left, right });
}

function describeProbe(filter: FilterView, probe: Probe, { t, show }: BloomWords): string {
  const { verdict, landings, zeros, victims = 0 } = probe;
  const { finding, parts } = filter;
  const { hashes } = parts[landings[0].part];
  const bit = formatCount(zeros.at(-1)?.position ?? 0);
  const values = {
    item: ITEM_MARK + show(probe.item) + ITEM_MARK,
    hashes,
    bit,
    tries: formatCount(finding?.tries ?? 0),
  };
  if (finding?.inquiry.kind === "setter") {
    return t("news.setter", { ...values, bit: formatCount(finding.inquiry.position) });
  }
  switch (verdict) {
    case "added": {
      const raised = landings.filter(({ state }) => state === "raised");
      return t("news.added", {
        ...values,
        n: new Set(raised.map(({ position }) => position)).size,
      });
    }
    case "absent":
      return t(parts.length > 1 ? "news.absentFromAll" : "news.absent", values);
    case "falsePositive":
      return t(finding ? "news.found" : "news.falsePositive", values);
    case "deleted":
      if (victims === 0) return t("news.deletedAlone", values);
      return t("news.deleted", { ...values, count: victims, n: formatCount(victims) });
    default:
      return t(`news.${verdict}`, values);
  }
}

function describeState(filter: FilterView, t: BloomWords["t"]): string {
  const { items, parts } = filter;
  const capacity = totalOf(filter, "capacity");
  const values = { ...figuresOf(filter), capacity: formatCount(capacity), parts: parts.length };
  if (items === 0) return t("news.empty", values);
  if (items > capacity) return t("news.overfilled", values);
  if (parts.length > 1) return t("news.scaled", values);
  const aboveTheory = measuredRate(filter) > 2 * expectedErrorRate(parts, items) + NOISE;
  return t(aboveTheory ? "news.tiny" : "news.filling", values);
}

function figuresOf(filter: FilterView): Record<string, string> {
  const { items, ones, parts, rate } = filter;
  return {
    items: formatCount(items),
    fill: formatFineShare(ones / totalOf(filter, "bits")),
    trials: formatCount(rate.trials),
    rate: formatFineShare(measuredRate(filter)),
    theory: formatFineShare(expectedErrorRate(parts, items)),
    target: formatFineShare(targetOf(filter)),
  };
}
