import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MILLISECOND, SECOND } from "../../../common/time";
import type { SlotsView } from "../../../lab/views/slots";
import type { Migration } from "../../../lab/views/slots-events";
import { formatCount } from "../../kit/format";
import styles from "./Aside.module.css";
import { colourOf } from "./look-up";

const [WIDTH, HEIGHT] = [280, 138];
const BOX = { width: 98, top: 52, height: 85 };
const DOTS = { columns: 12, rows: 6, pitch: 7.4 };
const ASK_SHOWN_FOR = 2 * SECOND;
const NANOS_PER_DASH = 40 * MILLISECOND;
const ARROWS = {
  get: "M112 9Q22 9 22 47",
  ask: "M62 50Q62 19 108 19",
  asking: "M168 14Q244 14 244 47",
};

interface HolderProps {
  readonly side: Migration["from"];
  readonly x: number;
  readonly state: string;
  readonly colour: string;
  readonly dots: number;
}

function Holder({ side, x, state, colour, dots }: HolderProps): ReactNode {
  const { columns, rows, pitch } = DOTS;
  const place = (at: number): string =>
    `M${8.3 + (at % columns) * pitch} ${38 + (rows - 1 - Math.floor(at / columns)) * pitch}h0`;
  return (
    <g transform={`translate(${x} ${BOX.top})`}>
      <rect
        width={BOX.width}
        height={BOX.height - 2}
        rx={7}
        fill={colour}
        fillOpacity={0.14}
        stroke={colour}
      />
      <text x={7} y={15} fontSize={14} fontWeight={700}>
        {side.name}
      </text>
      <text x={BOX.width - 6} y={15} textAnchor="end" fontWeight={600}>
        {formatCount(side.keys)}
      </text>
      <text x={7} y={28} fontSize={10.5} className={styles.quiet}>
        {side.open && state}
      </text>
      <path
        d={Array.from({ length: dots }, (_, at) => place(at)).join("")}
        stroke={colour}
        strokeWidth={5.6}
        strokeLinecap="round"
      />
    </g>
  );
}

/** One slot with its keys on two nodes, and the way of a client that wants one which has gone ahead. */
export function MovingSlot(props: {
  readonly view: SlotsView;
  readonly migration: Migration;
}): ReactNode {
  const { t } = useTranslation("slots");
  const { view, migration } = props;
  const { slot, from, to, ask } = migration;
  const keysPerDot = Math.max(1, (from.keys + to.keys) / (DOTS.columns * DOTS.rows));
  const asked = ask !== undefined && view.now - ask.at < ASK_SHOWN_FOR;
  const holder = (side: Migration["from"], x: number, state: string): ReactNode => (
    <Holder
      {...{ side, x, state }}
      colour={colourOf(view, side.name)}
      dots={Math.ceil(side.keys / keysPerDot - 1e-9)}
    />
  );
  return (
    <section className={styles.card}>
      <h3>
        {t("moving.title", { slot })}
        {view.operator?.busy && <span>{t("moving.progress", view.operator)}</span>}
      </h3>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t("moving.label", { slot, from: from.name, to: to.name })}
        className={styles.moving}
        strokeDashoffset={-(view.now / NANOS_PER_DASH) % 9}
      >
        <marker
          id="slot-arrow"
          viewBox="0 0 6 6"
          refX={3}
          refY={3}
          markerWidth={4}
          markerHeight={4}
          orient="auto"
        >
          <path d="M0 0L6 3L0 6z" fill="context-stroke" />
        </marker>
        {holder(from, 1, "MIGRATING")}
        {holder(to, WIDTH - BOX.width - 1, "IMPORTING")}
        <path d="M103 100H173" className={styles.flow} stroke="var(--ink)" />
        <text x={140} y={91} textAnchor="middle" fontSize={11}>
          MIGRATE
        </text>
        <rect x={114} y={2} width={52} height={23} rx={11} className={styles.client} />
        <text x={140} y={18} textAnchor="middle">
          {t("moving.client")}
        </text>
        <g data-asked={asked} className={styles.detour}>
          <path d={ARROWS.get} className={styles.flow} stroke="var(--waiting)" />
          <path d={ARROWS.ask} className={styles.flow} stroke="var(--timer)" />
          <path d={ARROWS.asking} className={styles.flow} stroke="var(--timer)" />
          <text x={0} y={13} className={styles.quiet}>
            ① GET
          </text>
          <text x={74} y={44} className={styles.ask}>
            ② -ASK
          </text>
          <text x={232} y={44} textAnchor="end" className={styles.ask}>
            ③ ASKING
          </text>
        </g>
      </svg>
    </section>
  );
}
