import { FolderOpen } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { FileButton } from "../course/FileButton";
import { Button } from "../kit/Button";
import page from "../shell/pages/Page.module.css";
import { Trail } from "../shell/Trail";
import { type CodeFault, type Decoded, FILE_LIMITS } from "./codec";
import styles from "./Chooser.module.css";
import { FILE_EXTENSION, readMomentFile } from "./file";
import { readMomentLink } from "./links";
import type { Moment } from "./moment";

const MEGABYTES = { packed: FILE_LIMITS.characters / 1e6, expanded: FILE_LIMITS.bytes / 1e6 };

interface ChooserProps {
  /** Of the link that led here. */
  readonly fault: CodeFault | undefined;
  readonly onOpen: (moment: Moment) => void;
}

/** Asks for a file, or for a link that has to be pasted. */
export function Chooser({ fault, onOpen }: ChooserProps): ReactNode {
  const { t } = useTranslation("share");
  const id = useId();
  const [refusal, setRefusal] = useState<{ fault?: CodeFault; file?: string }>({ fault });
  const [pasted, setPasted] = useState("");
  const accept = (read: Decoded<Moment>, file?: string): void =>
    read.value ? onOpen(read.value) : setRefusal({ fault: read.fault, file });
  const take = (file: File): void => {
    readMomentFile(file).then(
      (read) => accept(read, file.name),
      () => accept({ fault: "foreign" }, file.name),
    );
  };

  const { file } = refusal;
  return (
    <div
      className={page.page}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        take(event.dataTransfer.files[0]);
      }}
    >
      <Trail title={t("open.title")} />
      <h2>{t("open.title")}</h2>
      {refusal.fault ? (
        <p role="alert" className={`${page.lead} ${styles.fault}`}>
          {t(`faults.${file === undefined ? "link" : "file"}.${refusal.fault}`, {
            file,
            ...MEGABYTES,
          })}
        </p>
      ) : (
        <p className={page.lead}>{t("open.about")}</p>
      )}
      <form
        className={styles.ways}
        onSubmit={(event) => {
          event.preventDefault();
          accept(readMomentLink(pasted));
        }}
      >
        <div className={styles.zone}>
          <FileButton accept={`${FILE_EXTENSION},.txt`} onFiles={([chosen]) => take(chosen)}>
            <FolderOpen size="1.1em" /> {t("open.file")}
          </FileButton>
        </div>
        <label htmlFor={id}>{t("open.paste")}</label>
        <textarea
          id={id}
          rows={4}
          required
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        <Button type="submit" tone="primary">
          {t("open.submit")}
        </Button>
      </form>
    </div>
  );
}
