import { max } from "d3-array";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Foot } from "../../kit/Foot";
import { formatBytes } from "../../kit/format";
import { type Half, Halves } from "../../kit/Halves";
import { SidesOf } from "../../kit/Sides";
import { useDetail } from "../../kit/use-detail";
import { useExcerpt } from "../../kit/use-excerpt";
import { useViews } from "../../kit/use-views";
import { useWatch } from "../../session/context";
import { CensusBar } from "./CensusBar";
import styles from "./ExpiryPanel.module.css";
import { GiveDeadlines } from "./GiveDeadlines";
import { Rounds } from "./Rounds";
import { Trends } from "./Trends";
import { describe } from "./words";

const LOWEST_TOP = 4;

export default function ExpiryPanel(): ReactNode {
  const { t } = useTranslation("expiry");
  const words = { t, show: useExcerpt() };
  useWatch("expiry");
  const views = useViews("expiry");
  const [half, setHalf] = useState<Half>();
  const [detail, setDetail] = useDetail();
  if (views.length === 0) return null;

  const alone = views.length === 1;
  const [left, right] = views.map((view) => describe(view, words, !alone));
  const mostDead = max(views, ({ ticks }) => max(ticks, ({ dead }) => dead)) ?? 0;
  return (
    <>
      <SidesOf views={views}>
        {(view) => (
          <>
            <CensusBar census={view.census}>
              {view.timerBytes > 0 && (
                <span className={styles.timers}>
                  {t("timers", { bytes: formatBytes(view.timerBytes) })}
                </span>
              )}
            </CensusBar>
            <Halves
              label={t("figure")}
              titles={{ first: t("cycle"), second: t("overTime") }}
              chosen={half ?? (alone ? "first" : "second")}
              onChoose={setHalf}
              first={<Rounds {...{ view, words }} onPick={setDetail} />}
              second={<Trends {...{ view, words }} mostDead={Math.max(LOWEST_TOP, mostDead)} />}
            />
          </>
        )}
      </SidesOf>
      <Foot caption={detail ?? (alone ? left : t("both", { left, right }))}>
        {views.every(({ census }) => census.live + census.dead === 0) && <GiveDeadlines />}
      </Foot>
    </>
  );
}
