import { sum } from "d3-array";
import type { TFunction } from "i18next";
import { SECOND } from "../../../common/time";
import type { PoolView } from "../../../lab/views/pool";
import { formatCount, formatDuration, formatShare } from "../../kit/format";
import { countOf, totalsOf } from "./figures";

/** What is the matter with one side, the worst thing first. */
function diagnose(view: PoolView, t: TFunction<"pool">, form: "long" | "short"): string {
  const { server, law, recent, nodes, points } = view;
  const { size, waiting } = totalsOf(view);
  const [opening, borrowed] = (["opening", "borrowed"] as const).map((state) =>
    sum(nodes, (node) => countOf(node, state)),
  );
  const values = {
    size: formatCount(size),
    waiting: formatCount(waiting),
    needed: formatCount(law.needed),
    limit: formatCount(Number(((size * SECOND) / law.hold).toPrecision(2))),
    rate: formatCount(law.rate),
    hold: formatDuration(law.hold, 2),
    failed: formatShare(recent.failed / (recent.failed + recent.served)),
    reopened: formatCount(Number(recent.reopened.toPrecision(2))),
    maxclients: formatCount(server.maxclients),
  };
  const started = borrowed > 0 || points.some(({ arrived }) => arrived > 0);
  // Just after a stall the loans are long, and yet the pool is not too small.
  const catchingUp = (points.at(-1)?.served ?? 0) >= law.rate;
  const states = [
    ["down", !server.running],
    ["blocked", server.slowCommand !== undefined],
    ["refused", server.refused > 0 && server.clients >= server.maxclients],
    ["warming", !started && opening > 0 && waiting === 0],
    ["quiet", (!started || law.rate === 0) && opening + borrowed + waiting === 0],
    ["exhausted", waiting > 0 && law.needed > size && !catchingUp],
    ["churning", recent.reopened > 0],
    ["opening", opening > size / 10],
    ["draining", waiting > size / 2],
    ["failing", recent.failed > 0],
  ] as const;
  return t(`caption.${states.find(([, holds]) => holds)?.[0] ?? "calm"}.${form}`, values);
}

export function narrate(views: readonly PoolView[], t: TFunction<"pool">): string {
  if (views.length === 1) return diagnose(views[0], t, "long");
  const [left, right] = views.map((view) => diagnose(view, t, "short"));
  return t("caption.both", { left, right });
}
