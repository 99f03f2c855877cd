import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCodeMarks } from "../../code/marks";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useTransport, useWatch } from "../../session/context";
import { markCode } from "../traffic/code-marks";
import { RedisFoot } from "../traffic/RedisFoot";
import { spanOf } from "../traffic/series";
import { narrate } from "./caption";
import { History } from "./History";
import { Pipeline } from "./Pipeline";

export default function DefencesPanel(): ReactNode {
  const { t } = useTranslation("defences");
  const { t: traffic } = useTranslation("traffic");
  useWatch("defences");
  const views = useViews("defences");
  const end = useTransport(({ end }) => end);
  useCodeMarks(markCode(views, [], undefined, traffic));
  if (views.length === 0) return null;

  const span = spanOf(views[0], end);
  const breakerRow = views.some(({ points }) => points.some(({ breakerOn }) => breakerOn));
  return (
    <>
      <SidesOf views={views}>
        {(view) => (
          <>
            <Pipeline view={view} />
            <History view={view} span={span} breakerRow={breakerRow} />
          </>
        )}
      </SidesOf>
      <RedisFoot caption={narrate(views, t)} views={views} />
    </>
  );
}
