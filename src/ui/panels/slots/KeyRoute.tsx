import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Bytes } from "../../../common/bytes";
import { displayBytes } from "../../../common/display";
import { crc16, hashTag, keySlot } from "../../../common/key-slot";
import type { SlotsView } from "../../../lab/views/slots";
import { ownerOf } from "./look-up";
import { NodeChip } from "./NodeChip";
import styles from "./KeyRoute.module.css";

const LONGEST_INPUT = 400;

interface KeyRouteProps {
  readonly views: readonly SlotsView[];
  readonly text: string;
  readonly keys: readonly Bytes[];
  readonly onType: (text: string) => void;
}

function Stop({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <>
      <ChevronRight size="1.2em" aria-hidden />
      <span className={styles.stop}>
        <small>{title}</small>
        <span>{children}</span>
      </span>
    </>
  );
}

/** The three steps from a key to its node, for the key that is being typed. */
export function KeyRoute({ views, text, keys, onType }: KeyRouteProps): ReactNode {
  const { t } = useTranslation("slots");
  const key = keys.at(-1);
  const tag = key && hashTag(key);
  const slots = new Set(keys.map(keySlot));
  return (
    <div className={styles.route}>
      <label className={styles.stop}>
        <small>{t("route.question")}</small>
        <input
          value={text}
          maxLength={LONGEST_INPUT}
          placeholder="{user:57}:cart"
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => onType(target.value)}
        />
      </label>
      {key !== undefined && (
        <div className={styles.steps} data-route>
          <Stop title={t(tag ? "route.tag" : "route.whole")}>
            <code data-tag={Boolean(tag)}>{displayBytes(tag || key, false)}</code>
          </Stop>
          <Stop title="CRC16">{crc16(tag || key)}</Stop>
          <Stop title="mod 16384">
            <strong>{t("slot", { slot: keySlot(key) })}</strong>
          </Stop>
          <Stop title={t("route.owner")}>
            {views.map((view, side) => (
              <NodeChip key={side} view={view} name={ownerOf(view, keySlot(key))?.name} />
            ))}
          </Stop>
          {keys.length > 1 && (
            <strong className={styles.verdict} data-apart={slots.size > 1}>
              {slots.size > 1 ? "CROSSSLOT" : t("route.together")}
            </strong>
          )}
        </div>
      )}
    </div>
  );
}
