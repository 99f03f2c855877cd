import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLab, useWatch } from "../../session/context";
import styles from "./Finding.module.css";

interface SuggestionProps {
  readonly offered: readonly string[];
  readonly shown: readonly string[];
  readonly show: (panel: string) => void;
}

/** Offers the panel that best explains the last command, and never changes the stage unasked. */
export default function Suggestion({ offered, shown, show }: SuggestionProps): ReactNode {
  const { t } = useTranslation();
  const { t: words } = useTranslation("finding");
  useWatch("suggestion");
  const command = useLab(
    ({ frame }) => frame?.worlds[frame.transport.focus]?.views.suggestion?.command,
  );
  const panel = useLab(({ frame }) =>
    frame?.worlds[frame.transport.focus]?.views.suggestion?.panels.find((name) =>
      offered.includes(name),
    ),
  );
  if (panel === undefined || shown.includes(panel)) return undefined;
  return (
    <button
      key={`${command}/${panel}`}
      type="button"
      className={styles.suggestion}
      data-unpresented
      onClick={() => show(panel)}
    >
      {words("suggestion", { command, title: t(`panels.${panel}`, panel) })}
      <ArrowRight size="1.1em" aria-hidden />
    </button>
  );
}
