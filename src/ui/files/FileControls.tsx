import { Download, FileDown, FolderOpen } from "lucide-react";
import {
  type ChangeEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useCallback,
  useRef,
  useState,
} from "react";
import { useTranslation } from "react-i18next";
import type { Files } from "../../engine/persistence/file-system";
import { Button, type ButtonProps } from "../kit/Button";
import { closePopoverAround, Popover } from "../kit/Popover";
import { useSession } from "../session/context";
import { needsBloomModule } from "./bloom-marks";
import { downloadLog, downloadSnapshot } from "./download";
import styles from "./FileControls.module.css";
import type { ImportDialog } from "./ImportDialog";
import type { Selection } from "./selection";
import { useDrop } from "./use-drop";

interface Opening {
  readonly Dialog: typeof ImportDialog;
  readonly selection: Selection;
}

/** A button that closes its menu. */
function Choice({ label, act }: { readonly label: string; readonly act: () => void }): ReactNode {
  const onClick = ({ currentTarget }: MouseEvent): void => {
    closePopoverAround(currentTarget);
    act();
  };
  return <Button onClick={onClick}>{label}</Button>;
}

/** Open and Download. All that reads or zips a file is fetched when it is first needed. */
export function FileControls(): ReactNode {
  const { t, i18n } = useTranslation("files");
  const session = useSession();
  const filePicker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);
  const [opening, setOpening] = useState<Opening>();
  const [failure, setFailure] = useState<string>();
  const [sentFilter, setSentFilter] = useState(false);

  const attempt = useCallback((work: Promise<void>): void => {
    setFailure(undefined);
    setSentFilter(false);
    work.catch((error: unknown) => setFailure(String(error)));
  }, []);
  const open = useCallback(
    (selection: Selection): void =>
      attempt(
        Promise.all([import("./ImportDialog"), i18n.loadNamespaces("opening")]).then(
          ([{ ImportDialog }]) => setOpening({ Dialog: ImportDialog, selection }),
        ),
      ),
    [attempt, i18n, setOpening],
  );
  const hovering = useDrop(filePicker, opening ? undefined : open);

  const download = (send: (files: Files) => Files | Promise<Files>): void =>
    attempt(
      session
        .sandboxFiles()
        .then(send)
        .then((sent) => setSentFilter([...sent.values()].some(needsBloomModule))),
    );
  const onPick = ({ currentTarget }: ChangeEvent<HTMLInputElement>): void => {
    open(Array.from(currentTarget.files ?? []));
    // Or picking the same file again would be no change.
    currentTarget.value = "";
  };
  const trigger = (icon: ReactNode, label: string): ReactElement<ButtonProps> => (
    <Button small>
      {icon}
      {label}
    </Button>
  );

  return (
    <>
      {failure !== undefined && (
        <span role="alert" className={styles.failure}>
          {t("failed", { reason: failure })}
        </span>
      )}
      {sentFilter && (
        <div role="alert" className={styles.notice}>
          {t("needsBloom")}
          <Button small onClick={() => setSentFilter(false)}>
            {t("understood")}
          </Button>
        </div>
      )}
      <Popover
        trigger={trigger(<FolderOpen size="1.2em" />, t("open"))}
        label={t("open")}
        side="top"
      >
        <div className={styles.choices}>
          <Choice label={t("chooseFiles")} act={() => filePicker.current?.click()} />
          <Choice label={t("chooseFolder")} act={() => folderPicker.current?.click()} />
          <small>{t("openAbout")}</small>
        </div>
      </Popover>
      <Popover
        trigger={trigger(<Download size="1.2em" />, t("download"))}
        label={t("download")}
        side="top"
      >
        <div className={styles.choices}>
          <Choice label={t("snapshot")} act={() => download(downloadSnapshot)} />
          <small>{t("snapshotAbout")}</small>
        </div>
        <div className={styles.choices}>
          <Choice label={t("log")} act={() => download(downloadLog)} />
          <small>{t("logAbout")}</small>
        </div>
      </Popover>
      <input ref={filePicker} type="file" multiple hidden onChange={onPick} />
      <input ref={folderPicker} type="file" {...{ webkitdirectory: "" }} hidden onChange={onPick} />
      {hovering && (
        <div className={styles.veil}>
          <div>
            <FileDown size="3em" />
            <strong>{t("drop")}</strong>
            {t("dropAbout")}
          </div>
        </div>
      )}
      {opening && (
        <opening.Dialog selection={opening.selection} onClose={() => setOpening(undefined)} />
      )}
    </>
  );
}
