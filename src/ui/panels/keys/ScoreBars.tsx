import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import type { ValueWindow } from "../../../lab/views/key-value";
import styles from "./ScoreBars.module.css";
import { useKeyWords } from "./words";

/** Redis spells infinity `inf`. */
function parseScore(score = ""): number {
  return Number(score.replace("inf", "Infinity"));
}

/** A sorted set in rank order. The axis spans the whole set, so pages can be compared. */
export function ScoreBars({ value }: { readonly value: ValueWindow }): ReactNode {
  const { t, show } = useKeyWords();
  const scores = value.elements.map(({ detail }) => parseScore(detail?.head));
  const finite = [0, ...(value.scores ?? []), ...scores].filter(Number.isFinite);
  const [low, high] = [Math.min(...finite), Math.max(...finite)];
  const x = scaleLinear([low, high > low ? high : 1], [0, 100])
    .nice(3)
    .clamp(true);
  const formatTick = x.tickFormat(3, high - low >= 10_000 ? "~s" : "~f");
  return (
    <div className={styles.bars}>
      <div className={styles.axis}>
        <span>{t("zset.rank")}</span>
        <span>{t("zset.member")}</span>
        <span>{t("zset.score")}</span>
        <div aria-hidden>
          {x.ticks(3).map((tick) => (
            <span key={tick} style={{ left: `${x(tick)}%` }}>
              {formatTick(tick)}
            </span>
          ))}
        </div>
      </div>
      {value.elements.map(({ text, detail, changed }, at) => {
        const ends = [x(0), x(scores[at])];
        const [left, right] = [Math.min(...ends), Math.max(...ends)];
        return (
          <div key={at} className={styles.member} data-changed={changed || undefined}>
            <span>{value.start + at}</span>
            <code>{show(text)}</code>
            <code>{Number.isFinite(scores[at]) ? scores[at] : detail?.head}</code>
            <div>
              <i
                data-endless={Number.isFinite(scores[at]) ? undefined : detail?.head}
                style={{ left: `${left}%`, width: `${right - left}%` }}
              />
            </div>
          </div>
        );
      })}
    </div>
  );
}
