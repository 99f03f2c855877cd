import { Check, CornerDownRight, Crown, Hand, type LucideIcon, Mail, X } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Mark } from "../../../lab/views/views-model";
import styles from "./Lanes.module.css";

const ICONS: Readonly<Partial<Record<Mark["kind"], LucideIcon>>> = {
  failed: X,
  told: Mail,
  stood: Hand,
  voted: Check,
  won: Crown,
  followed: CornerDownRight,
};

export const Glyph = memo(function Glyph({ kind }: Pick<Mark, "kind">): ReactNode {
  const Icon = ICONS[kind];
  return (
    <span className={styles.glyph} data-kind={kind} aria-hidden>
      {Icon ? <Icon size="72%" strokeWidth={3} /> : "?"}
    </span>
  );
});
