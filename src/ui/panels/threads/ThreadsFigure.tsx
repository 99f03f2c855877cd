import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Nanos } from "../../../common/time";
import type { StepView } from "../../../lab/views/steps";
import type { ThreadsView } from "../../../lab/views/threads";
import { formatCount } from "../../kit/format";
import type { Size } from "../../kit/use-size";
import { SocketChips } from "../steps/SocketChips";
import { AXIS_HEIGHT, gutterOf, HEADER_HEIGHT, measure } from "./geometry";
import { Legend } from "./Legend";
import styles from "./ThreadsFigure.module.css";
import { Timeline } from "./Timeline";

const CHIPS_HEIGHT = 42;
const LEGEND_LINE = 18;
/** Below this the chips give their room to the lanes. */
const THINNEST_LANE = 12;

interface ThreadsFigureProps {
  readonly view: ThreadsView;
  readonly span: Nanos;
  readonly size: Size;
}

export function ThreadsFigure({ view, span, size }: ThreadsFigureProps): ReactNode {
  const { t } = useTranslation("threads");
  const { width } = size;
  const gutter = gutterOf(width);
  const wide = gutter > 60;
  const room = size.height - LEGEND_LINE * (width < 430 && view.threads > 1 ? 2 : 1);
  const withChips =
    room - CHIPS_HEIGHT - HEADER_HEIGHT - AXIS_HEIGHT >= view.threads * THINNEST_LANE;
  const geometry = measure(view, span, { width, height: room - (withChips ? CHIPS_HEIGHT : 0) });
  return (
    <div className={styles.figure} data-showing={view.showing}>
      {withChips && (
        <div className={styles.sockets}>
          {wide && <span style={{ width: gutter }}>{t("sockets")}</span>}
          <SocketChips
            sockets={view.sockets}
            width={wide ? width - gutter : width}
            active={view.showing === "current" ? stepsUnderWay(view) : undefined}
          />
        </div>
      )}
      <div className={styles.timeline}>
        {wide && <span>{t("turn", { turn: formatCount(view.iteration) })}</span>}
        <Timeline view={view} geometry={geometry} />
      </div>
      {view.threads === 1 && <p className={styles.alone}>{t("alone")}</p>}
      <Legend view={view} />
    </div>
  );
}

function stepsUnderWay({ lanes, playhead, latest }: ThreadsView): StepView[] {
  if (playhead === undefined) return [];
  const newest = lanes.flatMap(({ bars }) => bars.at(-1)?.step ?? []);
  return newest.filter(({ index, end }) => end > playhead || index === latest?.index);
}
