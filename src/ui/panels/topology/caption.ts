import { greatest } from "d3-array";
import type { TopologyView } from "../../../lab/views/topology";
import type { Machine } from "../../../lab/views/topology-machines";
import { formatBytes, formatCount } from "../../kit/format";
import type { Words } from "./words";

/** A replica this far behind is worth a word. */
const LAGGING_BYTES = 2048;

/** What is the matter with one world, the worst thing first. */
function diagnose(view: TopologyView, t: Words, form: "long" | "short"): string {
  const { machines, standing, ledger } = view;
  const { lost = 0, stranded = 0 } = ledger?.total ?? {};
  const find = (test: (machine: Machine) => boolean | undefined): string | undefined =>
    machines.find(test)?.name;
  const victim = (verdict: string): string | undefined =>
    ledger?.casualties.findLast((each) => each.verdict === verdict)?.node;
  const awaited = (name: string): boolean =>
    machines.some(({ follows, condition }) => follows?.master === name && condition === "up");
  const cut = standing.find(({ fault }) => fault.kind === "partition")?.fault;
  const masterless = find(({ name, condition }) => condition !== "up" && awaited(name));
  const suspect = greatest(machines, ({ suspicion }) => suspicion?.by.length ?? 0);
  const named = machines.flatMap(({ sentinel }) => sentinel?.master ?? []);
  const isStray = ({ name, role }: Machine): boolean =>
    role === "master" && named.length > 0 && !named.includes(name);
  const states = [
    ["stranded", victim("stranded")],
    ["rivals", find(({ successor, condition }) => successor !== undefined && condition === "up")],
    ["condemned", find(({ name, suspicion }) => suspicion?.agreed && awaited(name))],
    [
      view.history.length > 0 ? "clusterDown" : "settling",
      find(({ cluster, condition }) => cluster?.down && condition === "up"),
    ],
    [
      "suspected",
      suspect?.suspicion?.agreed === false && !suspect.successor ? suspect.name : undefined,
    ],
    ["masterless", masterless],
    ["lost", victim("lost")],
    ["succeeded", find(({ successor }) => successor !== undefined)],
    [cut?.oneWay ? "oneWay" : "partition", cut?.a.join(", ")],
    ["paused", find(({ condition }) => condition === "paused")],
    ["off", find(({ condition }) => condition === "off")],
    ["killed", find(({ condition }) => condition === "killed")],
    ["stray", find(isStray)],
    ["syncing", find(({ follows }) => follows && follows.link !== "connected")],
    ["lagging", find(({ follows }) => (follows?.lag ?? 0) > LAGGING_BYTES)],
    ["slowed", standing.at(0)?.fault.a.join(", ")],
    ["alone", machines.length === 0 ? "" : undefined],
  ] as const;
  const [state, name] = states.find(([, subject]) => subject !== undefined) ?? ["calm", ""];
  const subject = machines.find((machine) => machine.name === name);
  return t(`caption.${state}.${form}`, {
    name,
    lost: formatCount(lost),
    stranded: formatCount(stranded),
    waiting: formatBytes(view.stalledBytes),
    lag: formatBytes(subject?.follows?.lag ?? 0),
    successor: subject?.successor,
    word: subject?.suspicion?.word,
  });
}

export function narrate(views: readonly TopologyView[], t: Words): string {
  const [left, right] = views.map((view) => diagnose(view, t, "short"));
  if (views.length === 1 || left === right) return diagnose(views[0], t, "long");
  return t("caption.both", { left, right });
}
