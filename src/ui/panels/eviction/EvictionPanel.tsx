import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { isSandbox } from "../../../common/sandboxes";
import { Foot } from "../../kit/Foot";
import { type Half, Halves } from "../../kit/Halves";
import { SidesOf } from "../../kit/Sides";
import { useDetail } from "../../kit/use-detail";
import { useExcerpt } from "../../kit/use-excerpt";
import { useViews } from "../../kit/use-views";
import { useLab, useWatch } from "../../session/context";
import { HitRates } from "./HitRates";
import { MemoryBar } from "./MemoryBar";
import { PoolFigure } from "./PoolFigure";
import { Trial } from "./Trial";
import { describe } from "./words";

export default function EvictionPanel(): ReactNode {
  const { t } = useTranslation("eviction");
  const words = { t, show: useExcerpt() };
  useWatch("eviction");
  const views = useViews("eviction");
  const inSandbox = useLab((state) => isSandbox(state.setup?.scenario));
  const [half, setHalf] = useState<Half>();
  const [detail, setDetail] = useDetail();
  if (views.length === 0) return null;

  const alone = views.length === 1;
  const [left, right] = views.map((view) => describe(view, words, !alone));
  return (
    <>
      <SidesOf views={views}>
        {(view) => (
          <>
            <MemoryBar {...{ view, words }} />
            <Halves
              label={t("figure")}
              titles={{ first: t("choice"), second: t("hitRate") }}
              chosen={half ?? (alone ? "first" : "second")}
              onChoose={setHalf}
              first={<PoolFigure {...{ view, words }} onPick={setDetail} />}
              second={<HitRates {...{ view, words }} />}
            />
          </>
        )}
      </SidesOf>
      <Foot caption={detail ?? (alone ? left : t("both", { left, right }))}>
        {alone && (views[0].limit === 0 ? views[0].keysWithTtl === 0 : inSandbox) && (
          <Trial view={views[0]} words={words} />
        )}
      </Foot>
    </>
  );
}
