import type { ViewsView } from "../../../lab/views/views";
import type { Mark, Observer, Opinion } from "../../../lab/views/views-model";
import type { views } from "../../locales/en/views";
import { formatSeconds, type Words } from "./words";

const NEWS_MS = 2500;
const NOTICEABLE_SILENCE = 0.04;

type Finding = readonly [state: keyof typeof views.caption, values?: object];

/** The node about which the most observers hold some opinion. */
interface Tally {
  readonly name: string;
  readonly holders: number;
  /** One of them. A node that is cut off finds the healthy ones silent, so a caption says who. */
  readonly holder: string | undefined;
  readonly quorum: number | undefined;
}

/** How far a failover has got, by the furthest that any running node has. */
function diagnose({ observers, subjects, time, protocol, faults }: ViewsView): Finding {
  const awake = observers.filter(({ condition }) => condition === "up");
  const holding = (
    test: (opinion: Opinion, observer: Observer) => boolean | undefined,
  ): Tally | undefined => {
    const counts = subjects.map(({ name }, column) => {
      const holders = awake.filter((each) => {
        const opinion = each.opinions[column];
        return opinion && test(opinion, each);
      });
      const first = holders.at(0);
      return { name, holders: holders.length, holder: first?.name, quorum: first?.quorum };
    });
    return counts.sort((a, b) => b.holders - a.holders).find(({ holders }) => holders > 0);
  };
  const latest = (kind: Mark["kind"]): (Mark & { name: string }) | undefined =>
    awake
      .flatMap(({ name, marks }) => marks.map((mark) => ({ ...mark, name })))
      .filter((mark) => mark.kind === kind && time.now - mark.at < NEWS_MS)
      .sort((a, b) => b.at - a.at)
      .at(0);
  const isSentinel = protocol === "sentinel";
  const rules = ({ role, slotless }: Opinion): boolean => role === "master" && !slotless;

  const candidate = awake.find(({ ballot }) => ballot?.kind === "asking");
  const waiter = awake.find(({ ballot }) => ballot?.kind === "waiting");
  const [won, followed] = [latest("won"), latest("followed")];
  if (won && (isSentinel || !followed || followed.at - won.at < 500)) {
    return [isSentinel ? "leader" : "won", won];
  }
  if (candidate)
    return ["asking", { name: candidate.name, ...candidate.ballot, majority: candidate.majority }];
  if (waiter?.ballot?.kind === "waiting") {
    return ["waiting", { name: waiter.name, wait: formatSeconds(waiter.ballot.ms) }];
  }
  const failed = holding((each) => rules(each) && /^(FAIL|ODOWN)$/.test(each.verdict ?? ""));
  if (failed) return [isSentinel ? "odown" : "failed", failed];
  const replaced = holding(({ slotless, verdict }) => slotless && verdict === "FAIL");
  if (replaced) {
    const isUp = awake.some(({ name }) => name === replaced.name);
    return [isUp ? "twoMasters" : "replaced", replaced];
  }
  const suspected = holding((each) => rules(each) && each.verdict !== undefined);
  const isStuck = !isSentinel && awake.every(({ down }) => down);
  if (suspected) return [isSentinel ? "sdown" : isStuck ? "noMajority" : "suspected", suspected];
  const silent = holding(({ silence, verdict }) => !verdict && silence > NOTICEABLE_SILENCE);
  if (silent) return ["silent", silent];
  if (followed && !isSentinel) return ["followed", followed];
  const absent = holding(({ verdict }) => verdict !== undefined);
  if (absent) return ["absent", absent];
  const unnoticed = subjects.find(({ condition }) => condition !== "up");
  if (unnoticed) return ["unnoticed", { name: unnoticed.name }];
  if (awake.some(({ down }) => down)) return [faults.length > 0 ? "rejoining" : "starting"];
  return [isSentinel ? "watching" : "calm"];
}

export function narrate(worlds: readonly ViewsView[], t: Words): string {
  const say = (view: ViewsView, form: "long" | "short"): string => {
    const [state, values] = diagnose(view);
    return t(`caption.${state}.${form}`, { replace: values });
  };
  const [left, right] = worlds.map((view) => say(view, "short"));
  return worlds.length === 1 || left === right
    ? say(worlds[0], "long")
    : t("both", { left, right });
}
