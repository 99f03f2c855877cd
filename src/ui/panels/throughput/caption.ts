import { greatest, mean, median } from "d3-array";
import type { TFunction } from "i18next";
import type { Mark } from "../../../lab/protocol";
import type { Curve, CurvePoint, MetricsView } from "../../../lab/views/metrics";
import { formatCompact, formatDuration } from "../../kit/format";
import type { ScenarioText } from "../../kit/scenario-text";
import { nameMark } from "./MarkLines";

/** A wait of this many times the usual one is a spike, and a rate under this share of it a dip. */
const SPIKE = 10;
const DIP = 0.5;

interface Story {
  readonly views: readonly MetricsView[];
  readonly variants: readonly string[];
  readonly marks: readonly Mark[];
  readonly t: TFunction<"throughput">;
  readonly text: ScenarioText;
}

/** The sentence under the charts: the most telling thing that the curves show so far. */
export function narrate(story: Story): string {
  const { views, variants, t, text } = story;
  const [{ curve, overall, ghostOverall }] = views;
  if (!overall || curve.length === 0) return t("caption.waiting");
  const other = views.at(1)?.overall;
  if (other) {
    const [first, second] = variants.map((variant) => text.variant(variant).title);
    return t("caption.sides", { first, second, a: figures(overall), b: figures(other) });
  }
  const event = knobEffect(story) ?? stall(curve, t);
  if (event) return event;
  if (ghostOverall) return t("caption.ghost", { a: figures(overall), b: figures(ghostOverall) });
  return lull(curve, t) ?? t("caption.steady", figures(overall));
}

function figures(point: CurvePoint): Record<"rate" | "mean" | "worst", string> {
  return {
    rate: formatCompact(point.opsPerSec),
    mean: formatDuration(point.meanLatency),
    worst: formatDuration(point.maxLatency),
  };
}

function knobEffect({ views: [{ curve }], marks, t, text }: Story): string | undefined {
  const now = curve[curve.length - 1].start;
  const turns = marks.filter(({ kind, time }) => kind === "knob" && time <= now);
  const turn = turns.at(-1);
  if (!turn) return undefined;
  const since = turns.findLast(({ time }) => time < turn.time)?.time ?? 0;
  const [before, after] = [
    curve.filter(({ start, end }) => start >= since && end <= turn.time),
    curve.filter(({ start }) => start >= turn.time),
  ].map((points) => mean(points, (point) => point.opsPerSec));
  if (before === undefined || after === undefined) return undefined;
  return t("caption.knob", {
    change: nameMark(turn, text),
    time: formatDuration(turn.time),
    before: formatCompact(before),
    after: formatCompact(after),
  });
}

function stall(curve: Curve, t: Story["t"]): string | undefined {
  const answered = curve.filter(({ opsPerSec }) => opsPerSec > 0);
  const last = answered.at(-1);
  if (last !== curve.at(-1)) return t("caption.silent", { time: formatDuration(last?.end ?? 0) });
  const usual = median(answered, (point) => point.meanLatency) ?? 0;
  const spike = greatest(answered, (point) => point.maxLatency);
  if (!spike || spike.maxLatency < SPIKE * usual) return undefined;
  return t("caption.spike", {
    time: formatDuration(spike.end),
    worst: formatDuration(spike.maxLatency),
    usual: formatDuration(usual),
  });
}

/** The first window is left out, since clients are still connecting in it. */
function lull(curve: Curve, t: Story["t"]): string | undefined {
  const rate = median(curve, (point) => point.opsPerSec) ?? 0;
  const latency = median(curve, (point) => point.meanLatency) ?? 0;
  const dip = curve
    .slice(1)
    .findLast(({ opsPerSec, meanLatency }) => opsPerSec < DIP * rate && meanLatency < latency);
  if (!dip) return undefined;
  const time = formatDuration(dip.start);
  return t("caption.lull", { ...figures(dip), time, usual: formatCompact(rate) });
}
