import { sum } from "d3-array";
import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PoolView } from "../../../lab/views/pool";
import { formatCompact, formatCount } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import { useLab } from "../../session/context";
import { countOf, totalsOf } from "./figures";
import { drawCells, type Drawing, drawQueue, drawWire, EDGES, rowOf } from "./geometry";
import styles from "./PoolFigure.module.css";

const STATES = ["borrowed", "idle", "opening", "closed"] as const;
const percent = (share: number): string => `${100 * Math.min(1, share)}%`;

function Paths({ paths, size }: Drawing<string>): ReactNode {
  return (
    <g style={{ "--size": `${size}px` } as CSSProperties}>
      {Object.entries(paths).map(([kind, path]) => (
        <path key={kind} data-kind={kind} d={path} />
      ))}
    </g>
  );
}

function Server({ view }: { readonly view: PoolView }): ReactNode {
  const { t } = useTranslation("pool");
  const { running, clients, maxclients, refused, slowCommand } = view.server;
  const full = clients >= maxclients;
  const [first] = view.nodes;
  const state = !running ? "down" : slowCommand ? "blocked" : full ? "full" : undefined;
  return (
    <div className={styles.server} data-state={state} style={{ left: percent(EDGES.wire) }}>
      <b>Redis</b>
      {slowCommand ? (
        <code>{slowCommand}</code>
      ) : (
        <span>
          {running
            ? t("server.answers", { n: formatCompact(view.recent.served) })
            : t("server.down")}
        </span>
      )}
      <span className={styles.gauge}>
        <i style={{ width: percent(clients / maxclients) }} />
      </span>
      <span data-bad={full} title="connected_clients / maxclients">
        {t("server.clients", { clients, max: formatCompact(maxclients) })}
      </span>
      {view.nodes.length > 1 && (
        <span data-bad={totalsOf(view).size > maxclients} title={t("server.planned")}>
          {view.nodes.length} × {first.maxTotal} = {totalsOf(view).size}
        </span>
      )}
      {refused > 0 && <span data-bad>{t("server.refused", { n: formatCompact(refused) })}</span>}
    </div>
  );
}

interface FigureProps {
  readonly view: PoolView;
  /** The places in the largest pool on any side. */
  readonly most: number;
}

/** From left to right: the waiting threads, each node's pool, its connections, and the server. */
export function PoolFigure({ view, most }: FigureProps): ReactNode {
  const { t } = useTranslation("pool");
  const [ref, size] = useSize();
  const playing = useLab((state) => state.frame?.transport.playing);
  const { nodes, threads } = view;
  const { waiting } = totalsOf(view);
  const present = (state: (typeof STATES)[number], at: number): boolean =>
    at < 2 || sum(nodes, (node) => countOf(node, state)) > 0;
  return (
    <>
      <p className={styles.labels}>
        <span style={{ minWidth: percent(EDGES.queue) }} data-kind="waiter">
          <b>{formatCount(waiting)}</b> {t("waiting")}
        </span>
        {STATES.filter(present).map((state) => (
          <span key={state} data-kind={state}>
            <b>{sum(nodes, (node) => countOf(node, state))}</b> {t(`states.${state}`)}
          </span>
        ))}
      </p>
      <div ref={ref} className={styles.figure} data-playing={playing}>
        {size.width > 0 && (
          <svg {...size} role="img" aria-label={t("figure")}>
            {nodes.map((node, at) => {
              const { queue, pool, wire } = rowOf(size, at, nodes.length);
              return (
                <g key={at}>
                  <rect {...queue} rx={6} className={styles.queue} />
                  <rect
                    {...pool}
                    rx={6}
                    className={styles.pool}
                    data-exhausted={node.waiting > node.maxTotal}
                  />
                  {node.waiting === 0 && queue.height > 16 && (
                    <text x={queue.width / 2} y={queue.y + queue.height / 2} dy="0.32em">
                      {t("nobodyWaits")}
                    </text>
                  )}
                  <Paths {...drawQueue(queue, node.waiting, threads)} />
                  <Paths {...drawCells(pool, node, most)} />
                  <Paths {...drawWire(wire, node, most)} />
                </g>
              );
            })}
          </svg>
        )}
        {view.recent.failed > 0 && (
          <strong>{t("failing", { n: formatCompact(Math.round(view.recent.failed)) })}</strong>
        )}
        <Server view={view} />
      </div>
    </>
  );
}
