import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Kind } from "../../../actors/outage/service";
import type { DefencesView } from "../../../lab/views/defences";
import { formatCompact } from "../../kit/format";
import type { Size } from "../../kit/use-size";
import { Drawing } from "../traffic/Drawing";
import { KINDS } from "./fates";
import { Breaker, Bucket, Cache, Store } from "./Instruments";
import { layOut, type Plan } from "./layout";
import styles from "./Pipeline.module.css";
import { Threads } from "./Threads";

const LEAST = { width: 430, height: 132 };
/** The requests a second that fill a pipe. Its width goes by the square root, so a trickle shows. */
const FULL_PIPE = 2000;

interface PipesProps {
  readonly kind: Kind;
  readonly view: DefencesView;
  readonly plan: Plan;
}

/** One service's traffic, which narrows wherever some of it is answered or turned away. */
function Pipes({ kind, view, plan: { stations, lanes, bore } }: PipesProps): ReactNode {
  const { t } = useTranslation("defences");
  const { arrived, admitted, lookups, misses, queries } = view.lanes[kind];
  const { use } = view;
  const cached = kind === "details";
  // The rates are means, but an open breaker stops the flow at once.
  const stopped = use.breaker && view.breaker.at(-1)?.state === "open";
  const wanted = cached ? misses : admitted;
  // Each station that is there, with the rate that reaches it.
  const stretches = (
    [
      [stations.threads, arrived, true],
      [stations.breaker, admitted, cached && use.breaker],
      [stations.cache, stopped ? 0 : lookups, cached],
      [stations.bucket, cached && use.degrade ? queries : wanted, use.limit],
      [stations.store, queries, true],
    ] as const
  ).filter(([, , present]) => present);
  const y = lanes[kind];
  const widthOf = (rate: number): number => bore * Math.min(1, Math.sqrt(rate / FULL_PIPE));
  const above = y - widthOf(arrived) / 2;
  return (
    <g className={styles.pipes} data-kind={kind}>
      <line x2={stations.store.x} y1={y} y2={y} />
      {stretches.map(([{ middle }, rate], at) => {
        const d = `M${at === 0 ? 0 : stretches[at - 1][0].middle} ${y}H${middle}`;
        return (
          <g key={at} strokeWidth={widthOf(rate)}>
            <path d={d} />
            <path d={d} />
          </g>
        );
      })}
      <text y={above - 4}>{t(`kinds.${kind}`)}</text>
      <text y={2 * y - above + 12}>{formatCompact(Number(arrived.toPrecision(2)))}/s</text>
    </g>
  );
}

/** The way from the users to the database, with each defence where it stands. */
export function Pipeline({ view }: { readonly view: DefencesView }): ReactNode {
  const { t } = useTranslation("defences");
  const draw = (size: Size): ReactNode => {
    const parts = { view, plan: layOut(size) };
    return (
      <>
        {KINDS.map((kind) => (
          <Pipes key={kind} kind={kind} {...parts} />
        ))}
        <Threads {...parts} />
        <Breaker {...parts} />
        <Cache {...parts} />
        <Bucket {...parts} />
        <Store {...parts} />
      </>
    );
  };
  return (
    <Drawing className={styles.pipeline} label={t("pipeline")} least={LEAST}>
      {draw}
    </Drawing>
  );
}
