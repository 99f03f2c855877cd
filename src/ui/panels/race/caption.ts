import type { TFunction } from "i18next";
import type { Findings } from "../../../actors/race/search";
import type { SearchReport } from "../../../lab/race-search";
import type { RaceView } from "../../../lab/views/race";
import { formatCount } from "../../kit/format";
import type { RaceWords } from "./words";

type Words = TFunction<"race">;

export function describeFindings(findings: Findings, t: Words, form: "long" | "short"): string {
  const { tried, exhaustive, worst } = findings;
  const values = { tried: formatCount(tried), alike: formatCount(worst?.alike ?? 0) };
  return t(`search.${worst ? "found" : "none"}${exhaustive ? "" : "SoFar"}.${form}`, values);
}

/** The findings, for as long as the races on show are what they led to. */
export function findingsOnShow(
  views: readonly RaceView[],
  search: SearchReport | undefined,
): readonly Findings[] | undefined {
  if (!search || search.state === "running") return undefined;
  const follows = ({ order }: RaceView, side: number): boolean =>
    (search.sides.at(side)?.worst?.order ?? "").startsWith(order);
  return views.every(follows) ? search.sides : undefined;
}

export function narrate(
  views: readonly RaceView[],
  search: SearchReport | undefined,
  t: Words,
  { say }: RaceWords,
): string {
  if (search?.state === "running") {
    const tried = search.sides.reduce((sum, side) => sum + side.tried, 0);
    return t("search.running", { tried: formatCount(tried) });
  }
  const findings = findingsOnShow(views, search);
  if (findings?.length === 1) return describeFindings(findings[0], t, "long");
  if (findings) {
    const [left, right] = findings.map((each) => describeFindings(each, t, "short"));
    return t("both", { left, right });
  }
  if (views.some(({ runners }) => runners.some(({ ending }) => ending?.cause))) return t("failed");
  const verdicts = views.flatMap(({ verdict }) => verdict ?? []);
  if (verdicts.length < views.length) {
    const movers = views.flatMap(({ runners }) => runners.filter(({ next }) => next));
    if (movers.every(({ optional }) => optional)) return t("stuck");
    return t("choose", { last: Math.max(...views.map(({ runners }) => runners.length)) });
  }
  const [gravest] = verdicts.toSorted((a, b) => b.gravity - a.gravity);
  return say("verdicts", gravest, "about");
}
