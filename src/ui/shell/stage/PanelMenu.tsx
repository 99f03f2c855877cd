import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../kit/Button";
import { closePopoverAround } from "../../kit/Popover";
import { usePlace } from "../routing/place-context";
import styles from "./Finding.module.css";

interface PanelMenuProps {
  readonly offered: readonly string[];
  readonly current: string;
  readonly pinned: string | undefined;
  readonly show: (panel: string) => void;
}

/** Every panel with the question that it answers, to open or to pin beside the open one. */
export default function PanelMenu({ offered, current, pinned, show }: PanelMenuProps): ReactNode {
  const { t } = useTranslation();
  const { t: words } = useTranslation("finding");
  const { go } = usePlace();

  return (
    <ul className={styles.menu}>
      {offered.map((name) => {
        const title = t(`panels.${name}`, name);
        const pin = words("pin", { title });
        return (
          <li key={name}>
            <button
              type="button"
              aria-current={name === current}
              onClick={(event) => {
                closePopoverAround(event.currentTarget);
                show(name);
              }}
            >
              <strong>{title}</strong> <span>{words(`about.${name}`, "")}</span>
            </button>
            <Button
              tone="quiet"
              small
              aria-label={pin}
              title={pin}
              aria-pressed={name === pinned}
              disabled={name === current}
              onClick={(event) => {
                closePopoverAround(event.currentTarget);
                go({ pin: name === pinned ? undefined : name });
              }}
            >
              <Pin size="1.2em" aria-hidden />
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
