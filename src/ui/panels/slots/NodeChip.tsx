import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SlotsView } from "../../../lab/views/slots";
import { colourOf } from "./look-up";
import styles from "./Aside.module.css";

export function tint(view: SlotsView, name: string): CSSProperties {
  return { "--node": colourOf(view, name) } as CSSProperties;
}

export function NodeChip(props: { readonly view: SlotsView; readonly name?: string }): ReactNode {
  const { t } = useTranslation("slots");
  const { view, name = t("map.nobody") } = props;
  return (
    <b className={styles.chip} style={tint(view, name)}>
      {name}
    </b>
  );
}
