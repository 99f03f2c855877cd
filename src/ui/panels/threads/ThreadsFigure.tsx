import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Nanos } from "../../../common/time";
import type { StepView } from "../../../lab/views/steps";
import type { ThreadsView } from "../../../lab/views/threads";
import { formatCount } from "../../kit/format";
import type { Size } from "../../kit/use-size";
import { CHIP_ROW_HEIGHT, chipGrid, SocketChips } from "../steps/SocketChips";
import { AXIS_HEIGHT, gutterOf, HEADER_HEIGHT, measure } from "./geometry";
import { Legend } from "./Legend";
import styles from "./ThreadsFigure.module.css";
import { TimeBudget } from "./TimeBudget";
import { Timeline } from "./Timeline";

const LEGEND_LINE = 18;
/** Lanes come first: chips get one row if they leave lanes this high, and more only from roomy ones. */
const THINNEST_LANE = 12;
const ROOMY_LANE = 38;

interface ThreadsFigureProps {
  readonly view: ThreadsView;
  readonly span: Nanos;
  /** The other side is drawn to another scale. */
  readonly ownScale: boolean;
  readonly size: Size;
}

export function ThreadsFigure({ view, span, ownScale, size }: ThreadsFigureProps): ReactNode {
  const { t } = useTranslation("threads");
  const { width } = size;
  const gutter = gutterOf(width);
  const wide = gutter > 60;
  const room = size.height - LEGEND_LINE * (width < (view.threads > 1 ? 720 : 480) ? 2 : 1);
  const chipsWidth = wide ? width - gutter : width;
  const spare = (lane: number): number =>
    Math.floor(
      (room - HEADER_HEIGHT - AXIS_HEIGHT - Math.max(3, view.threads) * lane) / CHIP_ROW_HEIGHT,
    );
  const allShown = view.sockets.shown.length === view.sockets.total;
  const maxRows = Math.max(
    Math.min(1, spare(THINNEST_LANE)),
    Math.min(allShown ? 2 : 1, spare(ROOMY_LANE)),
    0,
  );
  const rows = maxRows && chipGrid(view.sockets, chipsWidth, maxRows).rows;
  const geometry = measure(view, span, { width, height: room - rows * CHIP_ROW_HEIGHT - 4 });
  return (
    <div className={styles.figure} style={{ "--gutter": `${gutter}px` } as CSSProperties}>
      {rows > 0 && (
        <div className={styles.sockets}>
          {wide && <span>{t("sockets")}</span>}
          <SocketChips
            sockets={view.sockets}
            width={chipsWidth}
            maxRows={maxRows}
            active={view.showing === "current" ? stepsUnderWay(view) : undefined}
          />
        </div>
      )}
      <div className={styles.timeline}>
        {wide && <span>{t("turn", { turn: formatCount(view.iteration) })}</span>}
        <Timeline view={view} geometry={geometry} ownScale={ownScale} />
      </div>
      {view.threads === 1 && <TimeBudget time={view.mainThread} />}
      <Legend view={view} />
    </div>
  );
}

function stepsUnderWay({ lanes, playhead, latest }: ThreadsView): StepView[] {
  if (playhead === undefined) return [];
  const newest = lanes.flatMap(({ bars }) => bars.at(-1)?.step ?? []);
  return newest.filter(({ index, end }) => end > playhead || index === latest?.index);
}
