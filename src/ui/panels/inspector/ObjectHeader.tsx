import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ObjectHeader as Header } from "../../../lab/views/inspector/object-header";
import { counted, formatBytes, formatCount } from "../../kit/format";
import { useKeyWords } from "../keys/words";
import styles from "./ObjectHeader.module.css";

/** The `redisObject` struct, field by field. */
export function ObjectHeader({ header }: { readonly header: Header }): ReactNode {
  const { t } = useTranslation("inspector");
  const { t: keys } = useKeyWords();
  const { type, encoding, access, references, integer, bytes } = header;
  const shared = references > 1;
  const recency =
    "frequency" in access
      ? t("header.frequency", { n: access.frequency })
      : t("header.idle", { n: formatCount(access.idleSeconds) });
  const fields = [
    { name: "type", bits: 4, value: type, code: header.typeCode },
    { name: "encoding", bits: 4, value: encoding, code: header.encodingCode },
    { name: "lru", bits: 24, value: recency },
    { name: "refcount", bits: 32, value: shared ? "INT_MAX" : references },
    { name: "ptr", bits: 64, value: integer ?? "● ↓" },
  ] as const;
  return (
    <div className={styles.header}>
      <p className={styles.name}>
        <code>redisObject</code> 16 B
      </p>
      <dl aria-label={t("header.label")}>
        {fields.map((field) => (
          <div key={field.name} title={t(`header.about.${field.name}`)} data-field={field.name}>
            <dt>
              {field.name} <small>{t("header.bits", { n: field.bits })}</small>
            </dt>
            <dd>
              {field.value} {"code" in field && <small>= {field.code}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <p className={styles.total} title={t("header.about.bytes")}>
        {keys(`sizes.${type}`, counted(header.length))}{" "}
        <b>{shared ? t("header.shared") : t("header.bytes", { size: formatBytes(bytes) })}</b>
      </p>
    </div>
  );
}
