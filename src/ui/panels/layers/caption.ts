import { sum } from "d3-array";
import type { TFunction } from "i18next";
import type { LayersView } from "../../../lab/views/layers";
import { formatDuration, formatShare } from "../../kit/format";

function describe(view: LayersView, t: TFunction<"layers">, form: "long" | "short"): string {
  const { stops, staleAge, followed } = view;
  if (followed && !followed.failed) {
    const { stop, age } = followed;
    return t(`caption.${age === undefined ? "gotFresh" : "gotStale"}.${form}`, {
      layer: t(`sources.${stop}`),
      age: formatDuration(age ?? 0, 2),
    });
  }
  const total = stops[0].reached;
  const [stale, failed] = [sum(stops, (stop) => stop.stale), sum(stops, (stop) => stop.failed)];
  const values = {
    load: formatShare((stops.find(({ name }) => name === "pages")?.reached ?? 0) / total),
    stale: formatShare(stale / (total - failed)),
    failed: formatShare(failed / total),
    age: formatDuration(staleAge, 2),
    latency: formatDuration(sum(stops, (stop) => stop.latency * stop.ended) / total, 2),
  };
  const states = [
    ["quiet", total === 0],
    ["failing", failed > 0],
    ["stale", stale > 0],
  ] as const;
  return t(`caption.${states.find(([, holds]) => holds)?.[0] ?? "fresh"}.${form}`, values);
}

export function narrate(views: readonly LayersView[], t: TFunction<"layers">): string {
  const [left, right] = views.map((view) => describe(view, t, "short"));
  if (views.length === 1 || left === right) return describe(views[0], t, "long");
  return t("caption.both", { left, right });
}
