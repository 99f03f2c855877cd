import type { MouseEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MILLISECOND } from "../../common/time";
import { useLab } from "../session/context";
import type { ClientState } from "./client/state";
import { isOccupied } from "./client/state";
import styles from "./ClientPane.module.css";
import type { Tab } from "./dock";

/** For buttons that act on the line: the field keeps the focus, and a phone keeps its keyboard. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

function Countdown({ deadline }: { readonly deadline: number }): ReactNode {
  const { t } = useTranslation("console");
  const seconds = useLab(({ frame }) =>
    (Math.max(0, deadline - (frame?.transport.now ?? 0)) / (1000 * MILLISECOND)).toFixed(1),
  );
  return <span>{t("status.timeLeft", { seconds })}</span>;
}

/** What the client is waiting for, with the buttons that do what Ctrl-C and MORE do. */
export function StatusBar({
  tab,
  state,
}: {
  readonly tab: Tab;
  readonly state: ClientState;
}): ReactNode {
  const { t } = useTranslation("console");
  const running = useLab(({ worker }) => worker === "running");
  const { connection, block, queued, remainingLines } = state;
  const { mode } = connection;
  const lasting = mode === "blocked" || mode === "subscribed" || mode === "monitoring";

  if (!isOccupied(state)) {
    if (remainingLines === 0) return null;
    return (
      <div className={styles.status}>
        <button type="button" onMouseDown={keepFocus} onClick={() => tab.client.run(["more"])}>
          {t("status.more", { count: remainingLines })}
        </button>
      </div>
    );
  }
  return (
    <div className={styles.status} data-passing={!lasting}>
      <span>{t(`status.${lasting ? mode : running ? "waiting" : "starting"}`)}</span>
      {block?.timeoutMs !== undefined && (
        <Countdown deadline={block.since + block.timeoutMs * MILLISECOND} />
      )}
      {queued > 0 && <span>{t("status.queued", { count: queued })}</span>}
      <button type="button" onMouseDown={keepFocus} onClick={() => tab.client.interrupt("")}>
        {t("status.stop")}
      </button>
    </div>
  );
}
