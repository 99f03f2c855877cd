import type { TFunction } from "i18next";
import type { BytesView } from "../../../lab/views/file-bytes";
import type { PersistenceView, SaveView } from "../../../lab/views/persistence";
import { counted, formatBytes, formatCount, formatDuration } from "../../kit/format";
import type { FigureName } from "./Toolbar";

type Translate = TFunction<"persistence">;

/** A restart is news for this part of the chart's width. */
const RESTART_NEWS = 0.4;

interface Situation {
  readonly views: readonly PersistenceView[];
  readonly titles: readonly string[];
  readonly focus: number;
  readonly figure: FigureName;
  readonly playing: boolean;
  readonly page: BytesView | undefined;
  readonly t: Translate;
}

/** The sentence under the panel. */
export function narrate({ views, titles, focus, figure, playing, page, t }: Situation): string {
  if (page) return describePage(page, t);
  const view = views.at(focus) ?? views[0];
  const sentence = (): string => {
    if (view.state === "stopped") return describeStop(view, t);
    if (view.state === "loading") return t(`caption.loading.${sourceOf(view)}`);
    if (restartIsNews(view)) return describeRestart(view, t);
    if (figure === "path") return describePath(view, playing, t);
    return figure === "snapshot" ? describeSnapshot(view, t) : describeRewrite(view, t);
  };
  if (views.length === 1) return sentence();
  return compare(views, titles, t) ?? t("caption.side", { title: titles[focus], text: sentence() });
}

const sourceOf = ({ log }: PersistenceView): "aof" | "rdb" => (log.state === "on" ? "aof" : "rdb");

function restartIsNews({ outage, start, save, now, risk }: PersistenceView): boolean {
  const superseded = save !== undefined && save.startedAt > start.at;
  return outage !== undefined && !superseded && now - start.at < RESTART_NEWS * risk.span;
}

/** Two servers that were struck together, or that have both finished a save. */
function compare(
  [left, right]: readonly PersistenceView[],
  [leftTitle, rightTitle]: readonly string[],
  t: Translate,
): string | undefined {
  const titles = { leftTitle, rightTitle };
  const inTheNews = left.state === "stopped" || restartIsNews(left);
  if (left.outage && left.outage.at === right.outage?.at && inTheNews) {
    return t(`caption.compared.${left.outage.fault}`, {
      ...titles,
      left: formatCount(left.outage.lostWrites),
      right: formatCount(right.outage.lostWrites),
    });
  }
  const [a, b] = [left.save, right.save];
  if (!a || !b || a.kind === b.kind || [a.kind, b.kind].includes("rewrite")) return undefined;
  if (a.state === "running" && b.state === "running") return t("caption.compared.saving");
  if (a.state !== "done" || b.state !== "done") return undefined;
  return t("caption.compared.pause", { ...titles, left: pauseOf(a), right: pauseOf(b) });
}

function pauseOf({ kind, times, elapsed }: SaveView): string {
  return formatDuration(kind === "save" ? elapsed : (times.fork ?? 0), 2);
}

function describePage({ format, pieces }: BytesView, t: Translate): string {
  return t(pieces.at(-1)?.kind === "torn" ? "caption.bytes.torn" : `caption.bytes.${format}`);
}

function describeStop(view: PersistenceView, t: Translate): string {
  const { failure, outage, files, save } = view;
  if (failure !== undefined) return t("caption.refused", { failure });
  if (outage?.restarted !== false) return t("caption.shutDown");
  const torn = files.find(({ tornBytes }) => tornBytes > 0);
  if (torn) return t("caption.torn", { size: formatBytes(torn.tornBytes) });
  if (save?.state === "interrupted" && save.startedAt >= view.start.at) {
    if (save.kind !== "rewrite") return t("caption.interrupted.snapshot");
    return t(save.step === "delete" ? "caption.interrupted.late" : "caption.interrupted.early");
  }
  if (sourceOf(view) === "rdb") return t("caption.crash.rdb", counted(outage.lostWrites));
  const loss = outage.lostWrites > 0 ? "Lost" : "Kept";
  return t(`caption.crash.${outage.fault}${loss}`, counted(outage.lostWrites));
}

function describeRestart(view: PersistenceView, t: Translate): string {
  const { start, outage } = view;
  const lost = outage?.lostWrites ?? 0;
  const outcome = lost > 0 ? t("caption.missing", counted(lost)) : t("caption.allThere");
  const values = { time: formatDuration(start.loadTime, 2), size: formatBytes(start.tornBytes) };
  const how = start.tornBytes > 0 ? "repaired" : sourceOf(view);
  return t(`caption.restarted.${how}`, { ...values, outcome });
}

/** Single writes are told of only when paused. At speed they would flicker. */
function describePath({ log, exposure }: PersistenceView, playing: boolean, t: Translate): string {
  if (log.state !== "on") return t(`caption.path.${log.state}`);
  if (!playing && exposure.buffer.writes > 0) {
    return t(exposure.kill.answered > 0 ? "caption.path.postponed" : "caption.path.buffered");
  }
  if (!playing && log.syncingBy === "main") return t("caption.path.syncing");
  return t(`caption.path.${log.policy}`);
}

function describeSnapshot({ save, snapshots, log }: PersistenceView, t: Translate): string {
  if (!save || save.kind === "rewrite" || save.state === "interrupted") {
    if (log.state === "on") return t("caption.snapshot.ignored");
    return t(snapshots.rules.length > 0 ? "caption.snapshot.waiting" : "caption.snapshot.noRules");
  }
  if (save.state === "done") {
    const copied = formatBytes(save.pages?.copiedBytes ?? 0);
    const values = { pause: pauseOf(save), time: formatDuration(save.elapsed, 2), copied };
    return t(`caption.snapshot.done.${save.kind}`, values);
  }
  if (save.step === "fork") return t("caption.fork");
  if (save.kind === "save") return t("caption.snapshot.blocking");
  return t(save.step === "write" ? "caption.snapshot.writing" : "caption.snapshot.finishing");
}

function describeRewrite({ save, log }: PersistenceView, t: Translate): string {
  if (save?.kind !== "rewrite" || save.state === "interrupted") {
    return t(log.state === "off" ? "caption.path.off" : "caption.rewrite.waiting");
  }
  if (save.state === "done")
    return t("caption.rewrite.done", { size: formatBytes(save.totalBytes) });
  return t(save.step === "fork" ? "caption.fork" : `caption.rewrite.${save.step}`);
}
