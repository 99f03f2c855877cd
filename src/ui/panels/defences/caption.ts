import { greatest } from "d3-array";
import type { TFunction } from "i18next";
import type { DefencesView, Fate } from "../../../lab/views/defences";
import { formatShare } from "../../kit/format";
import { FATES, shareOf } from "./fates";

type Words = TFunction<"defences">;

const MISHAPS = ["default", "refused", "failed"] as const satisfies Fate[];

/** Each service's commonest mishap, or that it has none. */
function verdicts({ lanes }: DefencesView, t: Words): string {
  const [stock, details] = (["stock", "details"] as const).map((kind) => {
    const { fates } = lanes[kind];
    const worst = greatest(MISHAPS, (fate) => fates[fate]) ?? "failed";
    if (shareOf(fates, ...FATES) === 0) return t(`caption.${kind}.idle`);
    const share = formatShare(shareOf(fates, worst));
    return t(`caption.${kind}.${fates[worst] > 0 ? worst : "fine"}`, { share });
  });
  return t("caption.pair", { stock, details });
}

/** The facts that explain the verdicts: the state of Redis, then whatever holds requests back. */
function causes(view: DefencesView, t: Words): string[] {
  const { redis, database, threads, use, lanes, breaker, bucket } = view;
  const { details } = lanes;
  const holdUps = [
    ["collapsed", database.waiting > database.hopeless && lanes.stock.fates.failed > 0],
    ["threads", threads.waiting > 0],
    ["breaker", use.breaker && breaker.at(-1)?.state !== "closed"],
    ["pool", use.isolation && details.threads >= 0.9 * details.poolSize],
    ["bucket", use.limit && bucket.tokens < bucket.size / 10],
  ] as const;
  const holdUp = holdUps.find(([, holds]) => holds)?.[0];
  return [t(`caption.redis.${redis.condition}`), holdUp ? t(`caption.holdUps.${holdUp}`) : ""];
}

export function narrate(views: readonly DefencesView[], t: Words): string {
  const [left, right] = views.map((view) => verdicts(view, t));
  if (views.length > 1) return t(left === right ? "caption.same" : "caption.both", { left, right });
  const [redis, holdUp] = causes(views[0], t);
  return t("caption.one", { redis, holdUp, verdicts: left });
}
