import { MILLISECOND, type Nanos } from "../../common/time";
import type { Config } from "../../engine/config/settings";
import { type Fork, PAGE_BYTES } from "../../engine/persistence/fork";
import type { SaveRule } from "../../engine/persistence/snapshots";
import type { Start } from "../../sim/chronicle";
import type { Writer } from "../../sim/disk";
import {
  SAVE_STEPS,
  type SavePlan,
  type SaveProgress,
  type SaveStep,
} from "../../sim/save-progress";
import { DiskHistory, type Outage, type RiskSample } from "../observers/disk";
import type { Exposure } from "../exposure";
import { diskFiles, type FilesView } from "./disk-files";
import { type BytesQuery, type BytesView, fileBytes } from "./file-bytes";
import { observerOf, type ViewSource } from "./source";

const PAGES_SHOWN = 4096;
const RULES_SHOWN = 4;

export type SaveKind = SavePlan["kind"];

const STEPS: Readonly<Record<SaveKind, readonly SaveStep[]>> = {
  save: ["write", "sync", "rename"],
  bgsave: ["fork", "write", "sync", "rename"],
  rewrite: SAVE_STEPS,
};

export interface PagesView {
  readonly total: number;
  readonly copied: number;
  readonly copiedBytes: number;
  /** The first pages of memory, and which of them the parent has had to copy. */
  readonly shown: number;
  readonly copiedShown: readonly number[];
}

export interface SaveView {
  readonly kind: SaveKind;
  readonly state: "running" | "done" | "interrupted";
  /** Under way, or the last that was begun. */
  readonly step: SaveStep;
  /** How long each step that has begun has taken so far. */
  readonly times: Partial<Record<SaveStep, Nanos>>;
  readonly startedAt: Nanos;
  readonly elapsed: Nanos;
  readonly writtenBytes: number;
  readonly totalBytes: number;
  readonly pages: PagesView | undefined;
}

export interface LogView {
  readonly state: "off" | "starting" | "on";
  readonly policy: Config["appendfsync"];
  readonly syncs: number;
  /** Who is waiting for an fsync now. */
  readonly syncingBy: Writer | undefined;
  /** Until the second in which `everysec` next syncs, and until the kernel does so unasked. */
  readonly nextSecondIn: Nanos;
  readonly writebackIn: Nanos;
  readonly syncedBytes: number;
  readonly bytes: number;
  /** The size past which a rewrite starts by itself. */
  readonly rewriteAt: number | undefined;
}

export interface SnapshotsView {
  readonly rules: readonly SaveRule[];
  readonly changes: number;
  /** Redis counts whole seconds, so this starts from the second in which it saved. */
  readonly sinceSave: Nanos;
}

export interface PersistenceView extends FilesView {
  readonly now: Nanos;
  readonly state: "running" | "loading" | "stopped";
  readonly keys: number;
  readonly exposure: Exposure;
  readonly log: LogView;
  readonly snapshots: SnapshotsView;
  readonly save: SaveView | undefined;
  readonly risk: { readonly span: Nanos; readonly samples: readonly RiskSample[] };
  readonly outage: Outage | undefined;
  readonly start: Start;
  /** Why the latest start failed, in the log's words. */
  readonly failure: string | undefined;
  readonly bytes: BytesView | undefined;
}

export function persistenceView(
  source: ViewSource,
  { open }: { readonly open?: BytesQuery },
): PersistenceView {
  const { server, side, now, wallMs } = source;
  const diskHistory = observerOf(source, DiskHistory);
  const { gauge, outage, span, samples, cast } = diskHistory;
  const { chronicle, startFailure } = cast.redis;
  const { start, save } = chronicle;
  const { rules, unsavedChanges, savedAt } = server.persistence.snapshots;
  const loading = now < start.at + start.loadTime;
  // SAVE resets the count of changes at the start of its step, long before the file is there.
  const blocked = save?.plan.kind === "save" && save.end > now;
  const changes = blocked ? gauge.unsavedChanges : unsavedChanges;
  const files = diskFiles(diskHistory);
  return {
    ...{ now, start, ...files },
    // A shutdown after a restart is no part of that outage.
    outage: outage?.restarted && !server.running ? undefined : outage,
    state: !server.running ? "stopped" : loading ? "loading" : "running",
    keys: server.running ? server.keyCount : 0,
    exposure: gauge.read(),
    log: logView(source, files),
    snapshots: {
      rules: rules.slice(0, RULES_SHOWN),
      changes: server.running ? changes : 0,
      sinceSave: server.running ? Math.max(0, wallMs - savedAt * 1000) * MILLISECOND : 0,
    },
    save: save && saveView(save, now),
    risk: { span, samples: samples.filter(({ time }) => time >= now - span) },
    failure: startFailure?.message,
    bytes: open?.side === side ? fileBytes(diskHistory, open) : undefined,
  };
}

function logView(source: ViewSource, { files }: FilesView): LogView {
  const { server, now, wallMs } = source;
  const { config, persistence } = server;
  const { state, baseBytes } = persistence.aof;
  const { sync, syncs, cast } = observerOf(source, DiskHistory);
  const parts = files.filter(({ role }) => role === "base" || role === "increment");
  const growth = config["auto-aof-rewrite-percentage"];
  const grown = (baseBytes * (100 + growth)) / 100;
  return {
    ...{ state, syncs },
    policy: config.appendfsync,
    syncingBy: sync && sync.end > now ? sync.by : undefined,
    nextSecondIn: (1000 - (wallMs % 1000)) * MILLISECOND,
    writebackIn: cast.redis.disk.nextWritebackAt - now,
    syncedBytes: parts.reduce((sum, file) => sum + file.syncedSize, 0),
    bytes: parts.reduce((sum, file) => sum + file.size, 0),
    rewriteAt: growth > 0 ? Math.max(grown, config["auto-aof-rewrite-min-size"]) : undefined,
  };
}

function saveView(save: SaveProgress, now: Nanos): SaveView {
  const { plan, starts, end, interrupted, writtenBytes } = save;
  const { kind, totalBytes, fork } = plan;
  const until = Math.min(now, end);
  const step = save.stepAt(now);
  const begun = STEPS[kind].slice(0, STEPS[kind].indexOf(step) + 1);
  const edges = [...begun.map((name) => starts.get(name) ?? until), until];
  const times = begun.map((name, at) => {
    const stop = name === "rename" ? Math.min(edges[at + 1], save.childEnd) : edges[at + 1];
    // A command takes effect as it starts, so its fork can lie a little ahead of the clock.
    return [name, Math.max(0, stop - edges[at])] as const;
  });
  return {
    ...{ kind, step, writtenBytes, totalBytes },
    state: interrupted ? "interrupted" : end <= now ? "done" : "running",
    times: Object.fromEntries(times),
    startedAt: edges[0],
    elapsed: Math.max(0, until - edges[0]),
    pages: fork && pagesView(fork),
  };
}

function pagesView({ pages, copiedPages }: Fork): PagesView {
  const shown = Math.min(pages, PAGES_SHOWN);
  const copiedShown: number[] = [];
  for (let page = 0; page < shown; page++) if (copiedPages.has(page)) copiedShown.push(page);
  const copied = copiedPages.size;
  return { total: pages, copied, copiedBytes: copied * PAGE_BYTES, shown, copiedShown };
}
