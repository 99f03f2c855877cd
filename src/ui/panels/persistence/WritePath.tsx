import type { TFunction } from "i18next";
import { Check, Skull, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Nanos, SECOND } from "../../../common/time";
import type { Holding, Loss } from "../../../lab/exposure";
import type { LogView, PersistenceView } from "../../../lab/views/persistence";
import type { Crash } from "../../../sim/chronicle";
import { counted, formatBytes, formatCount } from "../../kit/format";
import styles from "./WritePath.module.css";

type Translate = TFunction<"persistence">;

const countdown = (left: Nanos): string => `${(left / SECOND).toFixed(1)} s`;

function describeLoss({ answered, unanswered }: Loss, t: Translate): string {
  if (answered > 0) return t("writes", counted(answered));
  return t(unanswered > 0 ? "path.nothingAnswered" : "path.nothing");
}

function describeSync({ policy, syncingBy, nextSecondIn }: LogView, t: Translate): string {
  if (syncingBy && syncingBy !== "child") return t(`path.syncing.${syncingBy}`);
  return t(`path.policy.${policy}`, { left: countdown(nextSecondIn) });
}

interface PlaceProps {
  readonly name: "memory" | "buffer" | "pageCache" | "disk";
  readonly amount: string;
  readonly detail: string;
  /** How full to draw it, from 0 to 1. */
  readonly level?: number;
  readonly gone: boolean;
}

function Place({ name, amount, detail, level = 0, gone }: PlaceProps): ReactNode {
  const { t } = useTranslation("persistence");
  return (
    <div className={styles.place} data-place={name} data-gone={gone}>
      <span className={styles.name}>{t(`path.${name}`)}</span>
      <b>{gone ? "–" : amount}</b>
      <small>{gone ? "" : detail}</small>
      {level > 0 && <i style={{ height: `max(4px, ${100 * Math.min(1, level)}%)` }} />}
    </div>
  );
}

interface ReachProps {
  readonly fault: Crash;
  readonly view: PersistenceView;
}

/** A bracket over the places that a fault wipes out: what it would lose, or what it has just lost. */
function Reach({ fault, view: { exposure, state, outage } }: ReachProps): ReactNode {
  const { t } = useTranslation("persistence");
  const dead = state === "stopped";
  const struck = dead && outage?.fault === fault;
  const loss = struck ? { answered: outage.lostWrites, unanswered: 0 } : exposure[fault];
  const Icon = fault === "kill" ? Skull : Unplug;
  return (
    <p className={styles.reach} data-fault={fault} data-loses={loss.answered > 0}>
      <Icon size="1.15em" />
      {dead && fault === "kill" && !struck ? (
        t("path.noProcess")
      ) : (
        <span>
          {t(`path.${struck ? "lost" : "loses"}.${fault}`)} <b>{describeLoss(loss, t)}</b>
        </span>
      )}
    </p>
  );
}

interface WritePathProps {
  readonly view: PersistenceView;
  readonly highest: number;
}

/** The four places that a write passes, under what each fault would wipe out. */
export function WritePath({ view, highest }: WritePathProps): ReactNode {
  const { t } = useTranslation("persistence");
  const { exposure, log, state, keys, outage } = view;
  const dead = state === "stopped";
  const dark = dead && outage?.fault === "power";
  const off = log.state !== "on";
  const holding = ({ writes, bytes }: Holding): Pick<PlaceProps, "amount" | "level"> => ({
    amount: t("writes", counted(writes)),
    level: bytes && Math.max(1, writes) / Math.max(highest, 10),
  });

  return (
    <div className={styles.path}>
      <Reach fault="power" view={view} />
      <Reach fault="kill" view={view} />
      <p className={styles.safe}>
        <Check size="1.15em" />
        {t("path.safe")}
      </p>

      <Place
        name="memory"
        amount={t("keys", counted(keys))}
        detail={t("path.inProcess")}
        gone={dead}
      />
      <Place
        name="buffer"
        {...holding(exposure.buffer)}
        detail={t("path.inProcess")}
        gone={dead || off}
      />
      <Place
        name="pageCache"
        {...holding(exposure.pageCache)}
        detail={t("path.writeback", { left: `${Math.ceil(log.writebackIn / SECOND)} s` })}
        gone={dark || off}
      />
      <Place
        name="disk"
        amount={formatBytes(log.syncedBytes)}
        detail={t("path.syncs", { count: log.syncs, n: formatCount(log.syncs) })}
        gone={off}
      />

      {off ? (
        <p className={styles.off}>{t(log.state === "off" ? "path.off" : "path.starting")}</p>
      ) : (
        <>
          <Hop index={0} call={t("path.append")} when={t("path.appendWhen")} />
          <Hop index={1} call="write()" when={t("path.writeWhen")} />
          <Hop
            index={2}
            call={`fsync: ${log.policy}`}
            when={dead ? "" : describeSync(log, t)}
            state={log.syncingBy ? "busy" : log.policy === "no" ? "never" : "idle"}
          />
        </>
      )}
    </div>
  );
}

interface HopProps {
  readonly index: number;
  readonly call: string;
  readonly when: string;
  readonly state?: "idle" | "busy" | "never";
}

function Hop({ index, call, when, state = "idle" }: HopProps): ReactNode {
  return (
    <p className={styles.hop} data-state={state} style={{ gridColumnStart: 2 + 2 * index }}>
      <b>{call}</b>
      <small>{when}</small>
    </p>
  );
}
