import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { Idleness } from "../../../lab/views/thread-lanes";
import type { ThreadsView } from "../../../lab/views/threads";
import { formatShare } from "../../kit/format";
import { useInspect } from "../steps/inspect";
import { hatch, Hatching } from "./Hatching";
import { shareOf, WORK } from "./shares";
import styles from "./ThreadsFigure.module.css";

/** The key to colours and textures, which also says where the main thread's time goes. */
export function Legend({ view }: { readonly view: ThreadsView }): ReactNode {
  const { t } = useTranslation("threads");
  const inspect = useInspect();
  const scope = useId();
  const { threads, cores, mainThread } = view;
  const measured = mainThread.execute > 0;
  const waits: Idleness[] = threads === 1 ? [] : ["spinning", "parked"];
  if (view.lanes.at(1)?.waits.some(({ idleness }) => idleness === "waking")) waits.push("waking");
  if (threads > cores) waits.push("noCore");
  const entry = (title: string, text: string, fill: string, share?: number): ReactNode => (
    <button key={title} type="button" onClick={() => inspect({ note: { title, text } })}>
      <svg width={13} height={11} aria-hidden>
        <rect width={13} height={11} rx={2} fill={fill} />
      </svg>
      {title}
      {measured && share !== undefined && <b>{formatShare(share)}</b>}
    </button>
  );
  return (
    <div className={styles.legend}>
      <svg width={0} height={0} className={styles.patterns} aria-hidden>
        <Hatching scope={scope} />
      </svg>
      {measured && <span className={styles.wideOnly}>{t("legend.mainThread")}</span>}
      {WORK.map(([work, tone]) =>
        entry(t(`legend.${work}`), t("legend.about"), `var(--${tone})`, shareOf(mainThread, work)),
      )}
      {waits.map((wait) =>
        entry(
          t(`waits.${wait}.title`),
          t(`waits.${wait}.about`, { threads, cores, needed: 2 * threads }),
          hatch(scope, wait),
          wait === "spinning" ? shareOf(mainThread, wait) : undefined,
        ),
      )}
      {view.playhead !== undefined &&
        measured &&
        entry(
          t("legend.echo"),
          t("legend.aboutEcho"),
          "color-mix(in srgb, var(--write) 14%, transparent)",
        )}
    </div>
  );
}
