import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { downloadFiles } from "../files/download";
import { Button } from "../kit/Button";
import { useSession } from "../session/context";
import styles from "./StatusBar.module.css";
import type { Requests } from "./use-requests";

/** Stays until the learner deletes what could not be read. That has no undo, so it is confirmed. */
export function SetAsideNotice({ requests }: { readonly requests: Requests }): ReactNode {
  const { t } = useTranslation("storage");
  const session = useSession();
  const [confirming, setConfirming] = useState(false);
  const download = async (): Promise<void> =>
    downloadFiles(await session.setAsideFiles(), "redis-lab-set-aside");
  return (
    <div className={styles.row} data-warning>
      <p role="alert">
        <TriangleAlert size="1.25em" />
        <strong>{t("setAside.title")}</strong> <span>{t("setAside.about")}</span>
      </p>
      <Button small tone="primary" onClick={() => requests.track(download())}>
        {t("setAside.download")}
      </Button>
      <Button small aria-expanded={confirming} onClick={() => setConfirming(!confirming)}>
        {t("setAside.discard")}
      </Button>
      {confirming && (
        <Button small onClick={() => requests.send({ type: "discardSetAside" })}>
          {t("setAside.confirm")}
        </Button>
      )}
    </div>
  );
}
