import type { TFunction } from "i18next";
import type { TrafficView } from "../../../lab/views/traffic";
import { formatCount, formatShare } from "../../kit/format";
import { recent } from "./series";

/** What is the matter with one site, the worst thing first. */
function diagnose(view: TrafficView, t: TFunction<"traffic">, form: "long" | "short"): string {
  const { database, threads, redis, breaker } = view;
  const { arrived, ended, hits, failed, degraded, wronglyAbsent, dbQueries, dbAnswered } =
    recent(view);
  const values = {
    times: (dbQueries / database.capacity).toFixed(1),
    queue: formatCount(database.waiting),
    threads: formatCount(threads.busy),
    failed: formatShare(failed / ended),
    degraded: formatShare(degraded / ended),
    hits: formatShare(hits / ended),
    load: formatShare(dbQueries / database.capacity),
  };
  const swamped = database.waiting > database.size;
  const states = [
    ["standing-in", !redis.running && degraded > failed],
    ["down", !redis.running],
    ["quiet", arrived === 0 && threads.busy === 0],
    ["absent", wronglyAbsent > 0],
    ["breaker", breaker === "open" || breaker === "half-open"],
    ["collapsed", swamped && dbAnswered === 0 && failed > 0],
    ["overloaded", swamped && dbQueries > database.capacity],
    ["draining", swamped],
    ["waiting", threads.busy > database.busy + database.waiting + threads.size / 20],
    ["failing", failed > 0],
    ["degraded", degraded > 0],
  ] as const;
  return t(`caption.${states.find(([, holds]) => holds)?.[0] ?? "calm"}.${form}`, values);
}

export function narrate(views: readonly TrafficView[], t: TFunction<"traffic">): string {
  const [left, right] = views.map((view) => diagnose(view, t, "short"));
  if (views.length === 1 || left === right) return diagnose(views[0], t, "long");
  return t("caption.both", { left, right });
}
