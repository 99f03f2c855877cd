import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Figures.module.css";
import { columnAt, HEIGHT, WIDTH } from "./stage";
import type { ViewProps } from "./story";

const VOTER_Y = 128;
const FLOOR = 107;
const CEILING = 22;
const CROWN = 20;

/** Each Sentinel holds one ballot, which flies to the pile of whoever it votes for. */
export function Ballots({ view }: ViewProps): ReactNode {
  const { t } = useTranslation("sentinel");
  const { watchers, votesNeeded, epoch, leader, times } = view;
  const count = watchers.length;
  const radius = Math.min(15, WIDTH / count / 2 - 4);
  const step = Math.min(28, (FLOOR - CEILING) / Math.max(count, votesNeeded));
  const width = Math.min(50, WIDTH / count - 6);
  const xOf = (name: string): number =>
    columnAt(
      watchers.findIndex((each) => each.name === name),
      count,
    );
  const pileOf = (name: string): string[] =>
    watchers
      .filter(({ votedFor }) => votedFor === name)
      .map((voter) => voter.name)
      .sort((a, b) => Number(b === name) - Number(a === name));
  const barY = FLOOR - votesNeeded * step;
  const votes = watchers.flatMap(({ name, votedFor }) =>
    votedFor ? [`${name} → ${votedFor}`] : [],
  );
  const isForced = leader !== undefined && times.odown === undefined;
  const needs = isForced ? t("vote.forced") : t("vote.needs", { count: votesNeeded });
  // The words keep clear of the first Sentinel's pile.
  const wordsX = pileOf(watchers[0].name).length > 0 ? WIDTH : 0;

  return (
    <svg
      className={styles.figure}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={[needs, ...votes].join(", ")}
    >
      {!isForced && <line className={styles.threshold} x2={WIDTH} y1={barY} y2={barY} />}
      <g className={styles.aside} data-right={wordsX > 0}>
        <text x={wordsX} y={barY - 9}>
          {needs}
        </text>
        <text className={styles.epoch} x={wordsX} y={11}>
          {epoch === undefined ? t("vote.none") : t("vote.epoch", { epoch })}
        </text>
      </g>
      {watchers.map(({ name, votedFor }) => {
        const level = votedFor ? pileOf(votedFor).indexOf(name) : 0;
        const [x, y] = [xOf(votedFor ?? name), votedFor ? FLOOR - (level + 0.5) * step : VOTER_Y];
        return (
          <g
            key={name}
            className={styles.ballot}
            data-cast={votedFor !== undefined}
            data-winning={votedFor === leader}
            style={{ transform: `translate(${x}px, ${y}px)` }}
          >
            <rect x={-width / 2} y={1.5 - step / 2} width={width} height={step - 3} rx={4} />
            <text>{name}</text>
          </g>
        );
      })}
      {watchers.map(({ name, state }) => (
        <g
          key={name}
          className={styles.voter}
          data-off={state === "off"}
          data-leader={name === leader}
        >
          <circle cx={xOf(name)} cy={VOTER_Y} r={radius} />
          <text className={styles.name} x={xOf(name)} y={VOTER_Y}>
            {name}
          </text>
        </g>
      ))}
      {leader && (
        <Crown
          className={styles.crown}
          size={CROWN}
          x={xOf(leader) - CROWN / 2}
          y={FLOOR - pileOf(leader).length * step - CROWN}
        />
      )}
    </svg>
  );
}
