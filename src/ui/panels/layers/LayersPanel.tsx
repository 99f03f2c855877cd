import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCodeMarks } from "../../code/marks";
import { Button } from "../../kit/Button";
import { SidesOf } from "../../kit/Sides";
import { useTravel } from "../../kit/use-travel";
import { useViews } from "../../kit/use-views";
import { useSession, useTransport, useWatch } from "../../session/context";
import { NumberField } from "../../shell/stage/NumberField";
import { Actions } from "../traffic/Actions";
import { markCode } from "../traffic/code-marks";
import { RedisFoot } from "../traffic/RedisFoot";
import { JourneyTable } from "../traffic/JourneyTable";
import { useFollowing } from "../traffic/use-following";
import { narrate } from "./caption";
import styles from "./LayersPanel.module.css";
import { River } from "./River";
import { StopTable } from "./StopTable";
import { fitAxes, TradeChart } from "./TradeChart";

/** The real seconds that a dot takes to cross the figure. */
const CROSSING = 2.5;

export default function LayersPanel(): ReactNode {
  const { t } = useTranslation("layers");
  const { t: trafficWords } = useTranslation("traffic");
  const session = useSession();
  const views = useViews("layers");
  const traffic = useViews("traffic");
  const following = useFollowing(traffic);
  const { number: follow, journeys, chosen } = following;
  const [product, setProduct] = useState(1);
  const travel = useTravel(CROSSING);
  useWatch(
    "layers",
    useMemo(() => ({ product, travel, follow }), [product, travel, follow]),
  );
  useWatch(
    "traffic",
    useMemo(() => ({ travel: 0, follow }), [follow]),
  );
  const end = useTransport(({ end }) => end);
  useCodeMarks(markCode(traffic, journeys, chosen, trafficWords));
  if (views.length === 0 || traffic.length !== views.length) return null;

  const axes = fitAxes(views, end);
  return (
    <>
      <SidesOf views={views}>
        {(view, side) => (
          <div className={styles.side}>
            <div className={styles.figure}>
              <River
                stops={view.stops}
                dots={view.dots}
                marked={view.followed?.stop}
                onFollow={following.follow}
              />
              <StopTable
                side={side}
                view={view}
                product={product}
                journey={journeys[side]}
                onFollow={following.follow}
              />
            </div>
            <div className={styles.detail}>
              {follow === undefined ? (
                <TradeChart view={view} axes={axes} />
              ) : (
                <JourneyTable view={traffic[side]} side={side} following={following} />
              )}
            </div>
          </div>
        )}
      </SidesOf>
      <RedisFoot caption={narrate(views, t)} views={traffic}>
        <span className={styles.product}>
          {t("product")}
          <NumberField
            label={t("product")}
            range={{ min: 1, max: views[0].products }}
            value={product}
            onCommit={setProduct}
          />
        </span>
        <Button small onClick={() => session.act({ type: "cue", cue: String(product) })}>
          {t("raise")}
        </Button>
        <Actions views={traffic} following={following} />
      </RedisFoot>
    </>
  );
}
