import type { TFunction } from "i18next";
import type { Machine } from "../../../lab/views/topology-machines";
import type { Fault, PathFault } from "../../../sim/network/faults";
import { formatBytes, formatCompact, formatCount, formatDuration } from "../../kit/format";

export type Words = TFunction<"topology">;

export function kindOf(fault: Fault): Fault["kind"] | "oneWay" {
  return fault.kind === "partition" && fault.oneWay ? "oneWay" : fault.kind;
}

export function effectOf(fault: PathFault, t: Words): string {
  if (fault.kind === "delay") return `+${formatDuration(fault.delay)}`;
  return fault.kind === "bandwidth"
    ? `${formatBytes(fault.bytesPerSecond)}/s`
    : t("faults.oneWay.button");
}

export function describeFault(fault: Fault, t: Words, form: "short" | "long"): string {
  if (fault.kind === "heal") return t("faults.heal.short");
  if ("node" in fault) return t(`faults.${fault.kind}.short`, { a: fault.node });
  const effect = fault.kind === "reset" ? "" : effectOf(fault, t);
  const values = { a: fault.a.join(", "), b: fault.b?.join(", ") ?? t("faults.rest"), effect };
  return t(
    `faults.${fault.kind === "partition" && fault.oneWay ? "oneWay" : fault.kind}.${form}`,
    values,
  );
}

/** The second line of a machine's card. */
export function detailOf(
  { role, condition, follows, keys, cluster, sentinel }: Machine,
  t: Words,
): string {
  if (condition !== "up") return t(`conditions.${condition}`);
  if (role === "sentinel") return sentinel ? t("detail.sentinel", { master: sentinel.master }) : "";
  if (cluster?.down) return "CLUSTERDOWN";
  if (follows?.link === "connected")
    return t("detail.lag", { size: formatBytes(follows.lag ?? 0) });
  if (follows) return t(`links.${follows.link}`);
  if (cluster) return t("detail.slots", { slots: formatCount(cluster.slots) });
  return t("detail.keys", { count: keys, keys: formatCompact(keys) });
}

export function suspicionOf({ suspicion }: Machine): string | undefined {
  return suspicion && `${suspicion.word} ${suspicion.by.length}/${suspicion.outOf}`;
}

export type Gravity = "quiet" | "mark" | "danger";

/** Whoever is cut off suspects everyone else, so a minority's word weighs little. */
export function gravityOf({ suspicion }: Machine): Gravity {
  if (suspicion?.agreed) return "danger";
  return suspicion && 2 * suspicion.by.length > suspicion.outOf ? "mark" : "quiet";
}

export function factsOf(machine: Machine, t: Words): string {
  const { role, keys, offset, follows, cluster, sentinel, suspicion } = machine;
  const holdsData = role === "master" || role === "replica";
  const epoch = cluster?.epoch ?? sentinel?.epoch;
  return [
    follows
      ? t("facts.follows", { master: follows.master, link: t(`links.${follows.link}`) })
      : t(`roles.${role}`),
    holdsData && t("detail.keys", { count: keys, keys: formatCount(keys) }),
    holdsData && t("facts.offset", { offset: formatCount(offset) }),
    epoch !== undefined && t("facts.epoch", { epoch }),
    suspicion && t("facts.suspected", { word: suspicion.word, by: suspicion.by.join(", ") }),
  ]
    .filter(Boolean)
    .join(" · ");
}
