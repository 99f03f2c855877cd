import { Camera, CircleCheck, Hourglass, type LucideIcon, TriangleAlert } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { FileControls } from "../files/FileControls";
import { downloadFiles } from "../files/download";
import { Button } from "../kit/Button";
import { useLab, useSession } from "../session/context";
import { type Condition, conditionOf } from "./condition";
import { SetAsideNotice } from "./SetAsideNotice";
import styles from "./StatusBar.module.css";
import { UndoControls } from "./UndoControls";
import { type Requests, useRequests } from "./use-requests";

const GroupControls = lazy(() => import("../nodes/GroupControls"));

const CALM_ICONS: Partial<Record<Condition, LucideIcon>> = {
  saved: CircleCheck,
  saving: Hourglass,
  snapshotted: Camera,
};

interface RemedyProps {
  readonly condition: Condition;
  readonly requests: Requests;
}

/** The way back to being saved. Settings are changed in the console, where the learner sees how. */
function Remedy({ condition, requests: { busy, send, track } }: RemedyProps): ReactNode {
  const { t } = useTranslation("storage");
  const session = useSession();
  const node = useLab(({ storage }) => storage?.node);
  const command = (label: string, text: string): ReactNode => (
    <Button
      small
      title={text}
      onClick={() => session.runInConsole(node ? `CONNECT ${node}\n${text}` : text)}
    >
      {label}
    </Button>
  );
  const download = async (): Promise<void> =>
    downloadFiles(await session.sandboxFiles(), "redis-lab-data");
  switch (condition) {
    case "saved":
    case "saving":
    case "scratch":
      return null;
    case "snapshotted":
    case "unsnapshotted":
    case "off":
      return (
        <>
          {condition !== "snapshotted" && command(t("save"), "SAVE")}
          {command(t("turnOn"), "CONFIG SET appendonly yes")}
        </>
      );
    default:
      return (
        <>
          <Button
            small
            tone="primary"
            disabled={busy}
            title={condition === "elsewhere" ? t("takeOverAbout") : undefined}
            onClick={() => send({ type: "reconnect" })}
          >
            {t(condition === "elsewhere" ? "takeOver" : "tryAgain")}
          </Button>
          <Button small disabled={busy} onClick={() => track(download())}>
            {t("download")}
          </Button>
        </>
      );
  }
}

/** Whether the sandbox's data is safe, and what can be done with it. `alone` means one server. */
export function StatusBar({ alone }: { readonly alone: boolean }): ReactNode {
  const { t } = useTranslation("storage");
  const status = useLab((state) => state.storage);
  const requests = useRequests();
  const hasSavedKeys = status?.store === "saved" && status.hasKeys;
  useLastingStorage(hasSavedKeys);
  if (!status) return <div className={styles.row} />;

  const condition = conditionOf(status);
  const Icon = CALM_ICONS[condition] ?? TriangleAlert;
  return (
    <section aria-label={t("label")}>
      {status.setAside && <SetAsideNotice requests={requests} />}
      {requests.failure !== undefined && (
        <div className={styles.row} data-warning>
          <p role="alert">{t("failed", { reason: requests.failure })}</p>
        </div>
      )}
      <div className={styles.row} data-warning={Icon === TriangleAlert || undefined}>
        <p aria-live="polite">
          <Icon size="1.25em" />
          <strong>{t(`conditions.${condition}.title`)}</strong>{" "}
          <span>
            {t(`conditions.${condition}.about`)}
            {status.node && ` (${status.node})`}
          </span>
        </p>
        <Remedy condition={condition} requests={requests} />
        <div className={styles.controls}>
          <UndoControls points={status.undo} requests={requests} />
          <Suspense>{alone ? <FileControls /> : <GroupControls requests={requests} />}</Suspense>
          <Button
            small
            disabled={requests.busy}
            title={t(alone ? "resetAbout" : "resetNodesAbout")}
            onClick={() => requests.send({ type: "reset" })}
          >
            {t("reset")}
          </Button>
        </div>
      </div>
    </section>
  );
}

/** Asked once, and only when there is something to keep, because Firefox puts it to the user. */
function useLastingStorage(wanted: boolean): void {
  const asked = useRef(false);
  useEffect(() => {
    if (!wanted || asked.current || !isSecureContext) return;
    asked.current = true;
    void navigator.storage.persist().catch(() => false);
  }, [wanted]);
}
