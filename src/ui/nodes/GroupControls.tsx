import { Download, FolderOpen, Server } from "lucide-react";
import { type ReactNode, useCallback, useRef } from "react";
import { useTranslation } from "react-i18next";
import { SANDBOX } from "../../common/sandboxes";
import { downloadFiles } from "../files/download";
import { useDrop } from "../files/use-drop";
import { Button } from "../kit/Button";
import { Popover } from "../kit/Popover";
import { useSession } from "../session/context";
import { usePlace } from "../shell/routing/place-context";
import { hrefOf } from "../shell/routing/route";
import type { Requests } from "../storage/use-requests";
import styles from "./Nodes.module.css";
import { RosterList } from "./RosterList";

/** What the status bar offers in a sandbox of several nodes. */
export default function GroupControls({ requests }: { readonly requests: Requests }): ReactNode {
  const { t } = useTranslation("nodes");
  const session = useSession();
  const { scenario } = usePlace().place;
  const opener = useRef<HTMLSpanElement>(null);
  // A dropped file gets the same explanation as the button gives.
  useDrop(
    opener,
    useCallback(() => opener.current?.querySelector<HTMLElement>("[popover]")?.showPopover(), []),
  );
  const download = async (): Promise<void> =>
    downloadFiles(await session.sandboxFiles(), `redis-lab-${scenario}`);
  const nodesButton = (
    <Button small>
      <Server size="1.2em" />
      {t("roster.title")}
    </Button>
  );
  const openButton = (
    <Button small>
      <FolderOpen size="1.2em" />
      {t("files.open")}
    </Button>
  );
  return (
    <>
      <Popover trigger={nodesButton} label={t("roster.title")} side="top">
        <RosterList />
      </Popover>
      <span ref={opener} className={styles.opener}>
        <Popover trigger={openButton} label={t("files.open")} side="top">
          <div>
            {t("files.openAbout")} <a href={hrefOf({ scenario: SANDBOX })}>{t("files.toSingle")}</a>
          </div>
        </Popover>
      </span>
      <Button
        small
        disabled={requests.busy}
        title={t("files.downloadAbout")}
        onClick={() => requests.track(download())}
      >
        <Download size="1.2em" />
        {t("files.download")}
      </Button>
    </>
  );
}
