import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { FileView } from "../../../lab/views/disk-files";
import type { PersistenceView } from "../../../lab/views/persistence";
import { formatBytes } from "../../kit/format";
import styles from "./FileList.module.css";

interface FileListProps {
  readonly view: PersistenceView;
  /** With a scale, each file has a row and a bar as long as it is large. */
  readonly scale: number | undefined;
  readonly onOpen: (file: FileView) => void;
}

export function FileList({ view: { files, moreFiles }, scale, onOpen }: FileListProps): ReactNode {
  const { t } = useTranslation("persistence");
  return (
    <ul className={styles.files} data-layout={scale ? "rows" : "cards"}>
      {files.map((file) => {
        const { path, name, role, size, syncedSize, tornBytes, loaded } = file;
        return (
          <li key={path}>
            <button title={path} data-loaded={loaded} data-role={role} onClick={() => onOpen(file)}>
              <code>{name}</code>
              <span className={styles.role}>
                {tornBytes > 0 ? (
                  <b>{t("files.torn")}</b>
                ) : (
                  t(`${scale ? "roleAbout" : "roles"}.${role}`)
                )}
              </span>
              <span className={styles.track}>
                <span style={{ width: `${size && (100 * size) / (scale ?? size)}%` }}>
                  {syncedSize > 0 && <i data-part="synced" style={{ flexGrow: syncedSize }} />}
                  {size > syncedSize && (
                    <i data-part="unsynced" style={{ flexGrow: size - syncedSize }} />
                  )}
                  {tornBytes > 0 && <i data-part="torn" />}
                </span>
              </span>
              <span className={styles.size}>{formatBytes(size)}</span>
            </button>
          </li>
        );
      })}
      {files.length === 0 && <li>{t("files.none")}</li>}
      {moreFiles > 0 && <li>{t("files.more", { n: moreFiles })}</li>}
    </ul>
  );
}
