import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { displayMessage, revealUnseen } from "../../common/display";
import type { Imported } from "../../lab/import/protocol";
import { formatBytes, formatCount } from "../kit/format";
import styles from "./ImportDialog.module.css";
import { listNames, NAMESPACES } from "./words";

function KeyTable({ databases }: Pick<Imported, "databases">): ReactNode {
  const { t } = useTranslation(NAMESPACES);
  const row = (label: string, rows: Imported["databases"]): ReactNode => (
    <tr key={label}>
      <th scope="row">{label}</th>
      <td>{formatCount(rows.reduce((sum, { keys }) => sum + keys, 0))}</td>
      <td>{formatCount(rows.reduce((sum, { expiring }) => sum + expiring, 0))}</td>
    </tr>
  );
  return (
    <table className={styles.keys}>
      <thead>
        <tr>
          <th>{t("table.database")}</th>
          <th>{t("table.keys")}</th>
          <th>{t("table.expiring")}</th>
        </tr>
      </thead>
      <tbody>{databases.map((database) => row(`db${database.db}`, [database]))}</tbody>
      {databases.length > 1 && <tfoot>{row(t("table.total"), databases)}</tfoot>}
    </table>
  );
}

function SkippedLines({ count, first }: NonNullable<Imported["skipped"]>): ReactNode {
  const { t } = useTranslation(NAMESPACES);
  return (
    <div className={styles.warning}>
      <strong>{t("skipped", { count })}</strong>
      <ul tabIndex={0} aria-label={t("skipped", { count })}>
        {first.map(({ line, text, why }) => (
          <li key={line}>
            <span>{t("skippedLine", { line })}</span>
            <span>
              <code>{displayMessage(text, false)}</code> {t(`why.${why}`)}
            </span>
          </li>
        ))}
        {count > first.length && <li>{t("more", { count: count - first.length })}</li>}
      </ul>
    </div>
  );
}

/** What a file holds, and all that loading it would leave out. */
export function Contents({
  name,
  imported,
}: {
  readonly name: string;
  readonly imported: Imported;
}): ReactNode {
  const { t } = useTranslation(NAMESPACES);
  const { format, rdbVersion, databases, libraries, expired, torn, skipped, unread } = imported;
  return (
    <>
      <p>
        <code className={styles.name}>{name}</code>
        <small>{t(`formats.${format}`, { version: rdbVersion })}</small>
      </p>
      {databases.length > 0 ? <KeyTable databases={databases} /> : <p>{t("noKeys")}</p>}
      {libraries.length > 0 && <p>{t("libraries", { names: listNames(libraries, t) })}</p>}
      {expired > 0 && <p>{t("expired", { count: expired })}</p>}
      {unread.length > 0 && <p>{t("unread", { names: listNames(unread, t) })}</p>}
      {skipped && <SkippedLines {...skipped} />}
      {torn && (
        <div className={styles.warning}>
          <strong>{t("tornTitle")}</strong>
          {t("torn", {
            file: revealUnseen(torn.file),
            offset: torn.offset,
            size: formatBytes(torn.bytes),
          })}
        </div>
      )}
    </>
  );
}
