import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MILLISECOND } from "../../../../common/time";
import type { GroupColumn, GroupFigure } from "../../../../lab/views/inspector/stream-groups";
import { counted, formatCount, formatDuration } from "../../../kit/format";
import { useExcerpt } from "../../../kit/use-excerpt";
import { useSize } from "../../../kit/use-size";
import type { DrawingProps } from "../drawing";
import { Plate } from "../Plate";
import styles from "./Stream.module.css";
import { useChoice, useRoom } from "../use-figure";
import { shortId, type Words } from "./words";

/** In pixels. */
const DRAWN = { names: 130, column: 100 };

type Standing = "new" | "pending" | "lost" | "done";

function standingOf({ pending, stored, delivered }: GroupColumn): Standing {
  if (pending) return stored ? "pending" : "lost";
  return delivered ? "done" : "new";
}

/** A consumer group: its cursor in the stream, and who holds each entry that is still pending. */
export default function GroupsDrawing(props: DrawingProps<GroupFigure>): ReactNode {
  const { figure, command, move } = props;
  const { columns, consumers, window, groups, now } = figure;
  const { t } = useTranslation("special");
  const show = useExcerpt();
  const [ref, { width }] = useSize();
  useRoom(move, Math.floor((width - DRAWN.names) / DRAWN.column));
  const [chosen, choose] = useChoice<string>(props);
  const explained = columns.find(({ id }) => id === chosen);
  const cursor = columns.filter(({ delivered }) => delivered).length;
  return (
    <Plate
      ref={ref}
      pane={{ ...window, unit: t("groups.pending"), onMove: (start) => move({ start }) }}
      innerPane={{
        ...groups,
        unit: t("groups.group"),
        onMove: (open) => move({ open, start: undefined }),
      }}
      summary={t("groups.summary", {
        name: show(figure.name),
        pending: formatCount(window.total),
        lag: figure.lag ?? "?",
        consumers: formatCount(consumers.length + figure.hiddenConsumers),
      })}
      caption={
        explained
          ? t(`groups.about.${standingOf(explained)}`, { id: explained.id })
          : narrate(figure, command?.name ?? "", t)
      }
    >
      <div
        className={styles.group}
        style={{
          gridTemplateColumns: `max-content repeat(${columns.length}, minmax(7.15em, 9em)) 1fr`,
        }}
      >
        <span
          className={styles.cursor}
          data-side={cursor > 0 && cursor >= columns.length / 2 ? "left" : "right"}
          style={{ gridColumn: cursor + 2, gridRow: `1 / span ${consumers.length + 2}` }}
        >
          <span>last-delivered-id {shortId(figure.lastDelivered)}</span>
        </span>
        <span className={styles.name} style={{ gridRow: 2 }}>
          {t("groups.entries")}
        </span>
        {consumers.map((_, row) => (
          <span key={row} className={styles.lane} style={{ gridRow: row + 3 }} />
        ))}
        {consumers.map(({ name, pending }, row) => (
          <span key={row} className={styles.name} style={{ gridRow: row + 3 }}>
            <b>{show(name)}</b> {t("groups.holds", { n: formatCount(pending) })}
          </span>
        ))}
        {columns.map((column, at) => {
          const { id, pending, touched, afterGap } = column;
          const standing = standingOf(column);
          const gridColumn = at + 2;
          return [
            <button
              key={id}
              style={{ gridColumn, gridRow: 2 }}
              data-standing={standing}
              data-gap={afterGap}
              data-touched={touched}
              aria-pressed={id === chosen}
              onClick={() => choose(id)}
            >
              <code>{shortId(id)}</code>
              <small>{t(`groups.standing.${standing}`)}</small>
            </button>,
            pending && pending.consumer >= 0 && (
              <span
                key={`${id} held`}
                className={styles.delivery}
                data-touched={touched}
                style={{ gridColumn, gridRow: pending.consumer + 3 }}
              >
                {t("groups.delivery", {
                  times: pending.count,
                  idle: formatDuration(Math.max(0, now - pending.time) * MILLISECOND, 2),
                })}
              </span>
            ),
          ];
        })}
      </div>
    </Plate>
  );
}

function narrate(
  { totals: { assigned, acknowledged } }: GroupFigure,
  command: string,
  t: Words,
): string {
  if (acknowledged > 0) return t("groups.acknowledged", counted(acknowledged));
  if (assigned === 0) return t("groups.idle");
  return t(command === "XREADGROUP" ? "groups.delivered" : "groups.claimed", {
    ...counted(assigned),
    command,
  });
}
