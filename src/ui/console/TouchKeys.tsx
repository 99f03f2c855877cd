import { ArrowDown, ArrowUp, CornerDownLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import styles from "./ClientPane.module.css";
import type { LineEditor } from "./editor/line-editor";
import { keepFocus } from "./StatusBar";

const MOST_OFFERS = 12;

/** The keys that a phone's keyboard lacks: the arrows, and Tab's completions as buttons. */
export function TouchKeys({ editor }: { readonly editor: LineEditor }): ReactNode {
  const { t } = useTranslation("console");
  const { candidates } = editor.completions(useStore(editor.store));
  return (
    <div className={styles.touchKeys} onMouseDown={keepFocus}>
      <div className={styles.offers}>
        {candidates.slice(0, MOST_OFFERS).map((word) => (
          <button key={word} type="button" onClick={() => editor.choose(word)}>
            {word}
          </button>
        ))}
      </div>
      <button type="button" aria-label={t("input.older")} onClick={() => editor.recall(-1)}>
        <ArrowUp size={16} />
      </button>
      <button type="button" aria-label={t("input.newer")} onClick={() => editor.recall(1)}>
        <ArrowDown size={16} />
      </button>
      <button type="button" aria-label={t("input.run")} onClick={() => editor.submit()}>
        <CornerDownLeft size={16} />
      </button>
    </div>
  );
}
