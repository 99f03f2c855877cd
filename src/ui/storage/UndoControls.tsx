import { History, Trash2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { UndoPoint } from "../../lab/sandbox/protocol";
import { Button } from "../kit/Button";
import { formatBytes, formatCount } from "../kit/format";
import { Popover } from "../kit/Popover";
import styles from "./StatusBar.module.css";
import type { Requests } from "./use-requests";

interface UndoProps {
  readonly points: readonly UndoPoint[];
  readonly requests: Requests;
}

/** A button for the latest snapshot, and a list of them all. A double click counts once. */
export function UndoControls({ points, requests: { busy, send } }: UndoProps): ReactNode {
  const { t, i18n } = useTranslation("storage");
  const latest = points.at(0);
  if (!latest) return null;
  const describe = ({ takenMs, keys, libraries = 0, bytes }: UndoPoint): string =>
    t("undo.detail", {
      count: keys,
      keys: formatCount(keys),
      libraries: libraries > 0 ? t("undo.libraries", { count: libraries }) : "",
      size: formatBytes(bytes),
      time: new Date(takenMs).toLocaleString(i18n.language, {
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "numeric",
      }),
    });
  const trigger = (
    <Button small tone="quiet" aria-label={t("undo.list")} title={t("undo.list")}>
      <History size="1.2em" />
    </Button>
  );
  return (
    <>
      <Button
        small
        disabled={busy}
        title={describe(latest)}
        onClick={({ detail }) => detail < 2 && send({ type: "undo", takenMs: latest.takenMs })}
      >
        <Undo2 size="1.2em" />
        {t(`undo.latest.${latest.reason}`)}
      </Button>
      <Popover trigger={trigger} label={t("undo.list")} side="top">
        <div>
          <strong>{t("undo.list")}</strong>
          <small>{t("undo.about")}</small>
        </div>
        <ul className={styles.points}>
          {points.map((point) => (
            <li key={point.takenMs}>
              <div>
                {t(`undo.before.${point.reason}`)}
                <small>{describe(point)}</small>
              </div>
              <Button
                small
                disabled={busy}
                onClick={() => send({ type: "undo", takenMs: point.takenMs })}
              >
                {t("undo.restore")}
              </Button>
              <Button
                small
                tone="quiet"
                disabled={busy}
                aria-label={t("undo.forget")}
                title={t("undo.forget")}
                onClick={({ detail }) =>
                  detail < 2 && send({ type: "forget", takenMs: point.takenMs })
                }
              >
                <Trash2 size="1.2em" />
              </Button>
            </li>
          ))}
        </ul>
      </Popover>
    </>
  );
}
