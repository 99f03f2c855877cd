import { type LucideIcon, Pause, Skull, ZapOff } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Condition, Machine } from "../../../lab/views/topology-machines";
import styles from "./Figure.module.css";
import type { Spot } from "./layout";
import { Pill } from "./Pill";
import type { Gravity } from "./words";

const ICONS: Readonly<Partial<Record<Condition, LucideIcon>>> = {
  killed: Skull,
  off: ZapOff,
  paused: Pause,
};

/** Roughly how wide a text is. Capitals are wider than the rest. */
function emsOf(text: string): number {
  return text.length * (text === text.toUpperCase() ? 0.74 : 0.56);
}

interface MarkProps extends Pick<Machine, "name" | "role" | "condition"> {
  readonly spot: Spot;
  readonly chosen: boolean;
  /** Without one, it shows its name alone. */
  readonly detail: string | undefined;
  /** What the others think of it, and how much that weighs. */
  readonly suspicion: string | undefined;
  readonly gravity: Gravity;
}

export const MachineMark = memo(function MachineMark(props: MarkProps): ReactNode {
  const { name, role, condition, spot, chosen, detail, suspicion, gravity } = props;
  const { x, y, width, height } = spot;
  const { t } = useTranslation("topology");
  const title = t(`roles.${role}`);
  const size = Math.min(height / 3.3, width / 6.6);
  const pad = size * 0.55;
  const Icon = ICONS[condition];
  const top = -0.2 * height;
  return (
    <g
      transform={`translate(${x} ${y})`}
      role="button"
      tabIndex={0}
      aria-label={`${name}, ${title}, ${t(`conditions.${condition}`)}`}
      aria-pressed={chosen}
      className={styles.machine}
      data-name={name}
      data-role={role}
      data-condition={condition}
      data-gravity={gravity}
    >
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={role === "client" ? height / 2 : Math.min(8, height / 4)}
      />
      {detail === undefined ? (
        <text
          textAnchor="middle"
          fontSize={Math.min(height * 0.56, (1.5 * width) / (name.length + 0.4))}
          fontWeight={650}
        >
          {name}
        </text>
      ) : (
        <>
          <text x={pad - width / 2} y={top} fontSize={size * 1.05} fontWeight={700}>
            {name}
          </text>
          <text
            x={width / 2 - pad}
            y={top}
            textAnchor="end"
            fontSize={size * 0.74}
            className={styles.role}
          >
            {title}
          </text>
          {Icon && <Icon x={pad - width / 2} y={0.22 * height - size / 2} size={size} />}
          <text
            x={pad - width / 2 + (Icon ? size * 1.25 : 0)}
            y={0.22 * height}
            fontSize={Math.min(Math.max(10, size * 0.8), (width - 2 * pad) / emsOf(detail))}
          >
            {detail}
          </text>
        </>
      )}
      {suspicion !== undefined && (
        <Pill at={{ x: 0, y: height / 2 + 4 }} text={suspicion} tone={gravity} />
      )}
    </g>
  );
});
