import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { MILLISECOND, type Nanos } from "../../../common/time";
import { Caption } from "../../kit/Caption";
import { useScenarioText } from "../../kit/scenario-text";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useLab, useTransport, useWatch } from "../../session/context";
import { useMarks } from "../../shell/transport/use-marks";
import { narrate } from "./caption";
import { Charts } from "./Charts";
import { fitRanges } from "./scales";

const WINDOWS = 25;

/** A run without an end doubles its axis when it must, so that the curve seldom moves. */
function axisFor(reached: Nanos): Nanos {
  return MILLISECOND * 2 ** Math.ceil(Math.log2(Math.max(1, reached / MILLISECOND)));
}

export default function ThroughputPanel(): ReactNode {
  const { t } = useTranslation("throughput");
  const text = useScenarioText();
  const span = useTransport(({ end, reached }) => end ?? axisFor(reached)) ?? MILLISECOND;
  const params = useMemo(() => ({ window: span / WINDOWS }), [span]);
  useWatch("metrics", params);
  const views = useViews("metrics");
  const variants = useLab((state) => state.setup?.variants) ?? [];
  const marks = useMarks();
  // One time for both sides, so that they can be read against each other.
  const [probe, setProbe] = useState<Nanos>();
  if (views.length === 0) return null;

  const ranges = fitRanges(views, span);
  return (
    <>
      <SidesOf views={views}>
        {(view, side) => (
          <Charts
            view={view}
            ranges={ranges}
            marks={marks.filter((mark) => mark.kind !== "moment" || mark.side === side)}
            probe={probe}
            onProbe={setProbe}
          />
        )}
      </SidesOf>
      <Caption>{narrate({ views, variants, marks, t, text })}</Caption>
    </>
  );
}
