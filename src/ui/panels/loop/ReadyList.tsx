import type { ReactNode } from "react";
import type { LoopView } from "../../../lab/views/loop";
import { formatCount } from "../../kit/format";
import { useInspect } from "../steps/inspect";
import { clientName, useWords } from "../steps/words";
import type { Box } from "./layout";
import type { Story } from "./use-story";
import styles from "./ReadyList.module.css";

const ENTRY_HEIGHT = 18;
const MARKS = { served: "✓", serving: "▸", waiting: "" };

interface ReadyListProps {
  readonly view: LoopView;
  readonly story: Story;
  readonly box: Box;
}

/** The array that one poll returned, which the loop works through in order. */
export function ReadyList({ view, story, box }: ReadyListProps): ReactNode {
  const { t } = useWords();
  const inspect = useInspect();
  const { entries, total } = story === "typed" && view.typed ? view.typed.ready : view.ready;
  // The heading takes a third line in a narrow node.
  const headingHeight = box.width < 140 ? 76 : 62;
  const room = Math.max(1, Math.floor((box.height - headingHeight) / ENTRY_HEIGHT));
  const serving = Math.max(
    0,
    entries.findIndex(({ state }) => state === "serving"),
  );
  const first = serving - (serving % room);
  const { perPoll } = view.shares;
  if (story === "shares") {
    return (
      <p className={styles.title}>
        {t(perPoll > 0 ? "ready.usually" : "ready.none", { ready: perPoll.toFixed(1) })}
      </p>
    );
  }
  return (
    <div className={styles.list}>
      <p className={styles.title}>
        {total === 0 ? t("ready.none") : t("ready.title", { total: formatCount(total) })}
      </p>
      {entries.slice(first, first + room).map(({ fd, event, client, state }) => {
        const title = `fd ${fd} ${t(`ready.${event}`)}`;
        return (
          <button
            key={fd}
            type="button"
            data-state={state}
            data-tone={event === "write" ? "write" : "read"}
            onClick={() => inspect({ note: { title, text: t(`ready.about.${event}`) } })}
          >
            <span aria-hidden>{MARKS[state]}</span>
            <b>{client === undefined ? t("sockets.listener.short") : clientName(client)}</b>
            {t(`ready.${event}`)}
          </button>
        );
      })}
    </div>
  );
}
