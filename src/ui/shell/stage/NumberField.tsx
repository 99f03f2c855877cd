import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { formatCount } from "../../kit/format";
import type { Range } from "../routing/resolve";
import styles from "./Controls.module.css";

interface NumberFieldProps {
  readonly label: string;
  readonly unit?: string;
  readonly range: Range;
  readonly value: number;
  readonly onCommit: (value: number) => void;
}

/** Commits on Enter or on leaving, so that typing "100" does not start runs with 1 and 10. */
export function NumberField({ label, unit, range, value, onCommit }: NumberFieldProps): ReactNode {
  const { t } = useTranslation();
  const [draft, setDraft] = useState<string>();
  // Full-width digits from an input method, and "10,000" as the page itself writes it.
  const digits =
    draft
      ?.normalize("NFKC")
      .trim()
      .replace(/,(?=\d{3}\b)/g, "") ?? String(value);
  const typed = Number(digits);
  const valid = /^\d+$/.test(digits) && typed >= range.min && typed <= range.max;
  const commit = (): void => {
    if (!valid) return;
    setDraft(undefined);
    if (typed !== value) onCommit(typed);
  };

  return (
    <>
      <label className={styles.number}>
        <input
          inputMode="numeric"
          aria-label={label}
          aria-invalid={!valid}
          value={draft ?? value}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && commit()}
          onBlur={() => (valid ? commit() : setDraft(undefined))}
        />
        {unit}
      </label>
      {!valid && (
        <span role="alert" className={styles.invalid}>
          {t("controls.range", { min: formatCount(range.min), max: formatCount(range.max) })}
        </span>
      )}
    </>
  );
}
