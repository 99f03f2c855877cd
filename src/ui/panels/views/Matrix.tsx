import { type LucideIcon, Pause, Skull, ZapOff } from "lucide-react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Condition } from "../../../lab/views/topology-machines";
import type { ViewsView } from "../../../lab/views/views";
import type { Observer, Opinion, Subject } from "../../../lab/views/views-model";
import styles from "./Matrix.module.css";
import { ballotText } from "./words";

const ICONS: Readonly<Partial<Record<Condition, LucideIcon>>> = {
  killed: Skull,
  off: ZapOff,
  paused: Pause,
};
/** A healthy ping is answered before it shows, and the rest redraw a cell only so often. */
const SILENCE_STEPS = 25;

const Name = memo(function Name({ name, condition }: Subject): ReactNode {
  const { t } = useTranslation("views");
  const Icon = ICONS[condition];
  return (
    <b className={styles.name}>
      {name}
      {Icon && <Icon size="1.1em" role="img" aria-label={t(`conditions.${condition}`)} />}
    </b>
  );
});

interface CellProps extends Partial<Opinion> {
  readonly observer: string;
  readonly subject: string;
  readonly quorum: number;
}

const Cell = memo(function Cell(props: CellProps): ReactNode {
  const { t } = useTranslation("views");
  const { observer, subject, quorum, role, follows, epoch, slotless, verdict, agreeing } = props;
  const silence = verdict ? 0 : (props.silence ?? 0);
  const standing = t(`roles.${role ?? "unknown"}`);
  const detail =
    agreeing !== undefined
      ? t("cell.agreeing", { agreeing, quorum })
      : slotless
        ? t("cell.slotless")
        : follows !== undefined && !verdict
          ? t("cell.follows", { name: follows })
          : epoch !== undefined && t("cell.epoch", { epoch });
  const belief = [standing, verdict, detail].filter(Boolean).join(", ");
  return (
    <td
      className={styles.cell}
      data-role={role}
      data-verdict={verdict}
      data-slotless={slotless}
      data-own={observer === subject}
      title={t("cell.title", { observer, subject, belief })}
    >
      <b>{verdict ?? standing}</b>
      {detail && <small>{detail}</small>}
      {silence > 0 && <i className={styles.silence} style={{ scale: `${silence} 1` }} />}
    </td>
  );
});

function Row({ row, view }: { readonly row: Observer; readonly view: ViewsView }): ReactNode {
  const { t } = useTranslation("views");
  const { name, condition, opinions, quorum, epoch, down, ballot } = row;
  const isStopped = condition === "killed" || condition === "off";
  return (
    <tr>
      <th scope="row" className={styles.observer}>
        <Name name={name} condition={condition} />
      </th>
      {isStopped ? (
        <td className={styles.stopped} colSpan={opinions.length + 1}>
          <span>{t(`conditions.${condition}`)}</span>
        </td>
      ) : (
        <>
          {view.subjects.map((subject, column) => (
            <Cell
              key={subject.name}
              {...{ observer: name, subject: subject.name, quorum, ...opinions[column] }}
              silence={Math.floor((opinions[column]?.silence ?? 0) * SILENCE_STEPS) / SILENCE_STEPS}
            />
          ))}
          <td className={styles.own}>
            {ballot && <em>{ballotText(row, t)}</em>}
            {down ? <b>CLUSTERDOWN</b> : <span>{t("cell.epoch", { epoch })}</span>}
          </td>
        </>
      )}
    </tr>
  );
}

/** A row is all that one node knows. A column is what the others make of one node. */
export function Matrix({ view }: { readonly view: ViewsView }): ReactNode {
  const { t } = useTranslation("views");
  const shape = { "--columns": view.subjects.length } as CSSProperties;
  return (
    <table className={styles.matrix} style={shape} aria-label={t("matrix.label")}>
      <tbody>
        <tr>
          <th scope="col" className={styles.corner}>
            {t("matrix.corner")}
          </th>
          {view.subjects.map((subject) => (
            <th key={subject.name} scope="col" className={styles.subject}>
              <Name {...subject} />
            </th>
          ))}
          <th scope="col" className={styles.heading}>
            {t("matrix.own")}
          </th>
        </tr>
        {view.observers.map((row) => (
          <Row key={row.name} row={row} view={view} />
        ))}
      </tbody>
    </table>
  );
}
