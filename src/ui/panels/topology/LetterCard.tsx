import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Letter } from "../../../lab/views/topology-messages";
import { formatBytes, formatDuration, formatMoment } from "../../kit/format";
import { toneOf } from "./Dots";
import styles from "./Inspector.module.css";

/** An opened message. It stays readable after the network's record has let it go. */
export function LetterCard({
  id,
  found,
}: {
  readonly id: number;
  readonly found: Letter | undefined;
}): ReactNode {
  const { t } = useTranslation("topology");
  const [letter, setLetter] = useState<Letter>();
  if (found?.id === id && found.fate !== letter?.fate) setLetter(found);
  if (!letter) return <p className={styles.note}>{t("letter.gone")}</p>;
  const { from, to, purpose, size, sentAt, arrivesAt, fate, lines } = letter;
  return (
    <>
      <h3 className={styles.title}>
        {from} → {to} <span data-tone={toneOf(letter)}>{t(`purposes.${purpose}`)}</span>
      </h3>
      <p className={styles.note}>
        {t(`letter.${fate}`, {
          size: formatBytes(size),
          at: formatMoment(sentAt),
          trip: formatDuration(arrivesAt - sentAt, 2),
        })}
      </p>
      <div className={styles.letter}>
        {lines.map(({ name, value }, at) => (
          <div key={at}>
            {name !== undefined && <span>{name} </span>}
            {value}
          </div>
        ))}
      </div>
    </>
  );
}
