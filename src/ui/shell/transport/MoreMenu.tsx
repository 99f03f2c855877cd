import { Ellipsis } from "lucide-react";
import { Fragment, type MouseEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { EMBEDDED } from "../../embedded";
import { Button } from "../../kit/Button";
import { closePopoverAround, Popover } from "../../kit/Popover";
import { useScenarioText } from "../../kit/scenario-text";
import { useLab, useSession, useTransport } from "../../session/context";
import styles from "./Transport.module.css";
import { SHORTCUTS } from "./use-shortcuts";

function FocusChoice({ variants }: { readonly variants: readonly string[] }): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  const text = useScenarioText();
  const focus = useTransport((transport) => transport.focus);
  return (
    <div role="group" aria-label={t("transport.focus")} className={styles.focus}>
      <strong>{t("transport.focus")}</strong>
      {variants.map((variant, side) => (
        <Button
          key={side}
          small
          tone={side === focus ? "primary" : "normal"}
          aria-pressed={side === focus}
          onClick={() => session.act({ type: "focus", side })}
        >
          {text.variant(variant).title}
        </Button>
      ))}
    </div>
  );
}

/** What must always be within reach, but is seldom needed. */
export function MoreMenu(): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  const variants = useLab((state) => state.setup?.variants) ?? [];
  const restart = ({ currentTarget }: MouseEvent): void => {
    for (const side of variants.keys()) session.act({ type: "restartWithDefaults", side });
    closePopoverAround(currentTarget);
  };

  const trigger = (
    <Button className={styles.more} aria-label={t("more.label")} title={t("more.label")}>
      <Ellipsis size="1.2em" />
    </Button>
  );
  return (
    <Popover trigger={trigger} label={t("more.label")} side="top">
      {variants.length > 1 && <FocusChoice variants={variants} />}
      <div>
        <Button onClick={restart}>{t("server.restart")}</Button>
        <small>{t("server.restartAbout")}</small>
      </div>
      <div hidden={EMBEDDED}>
        <strong>{t("more.shortcuts")}</strong>
        <dl className={styles.shortcuts}>
          {SHORTCUTS.map(({ name, legend }) => (
            <Fragment key={name}>
              <dt>
                <kbd>{legend}</kbd>
              </dt>
              <dd>{t(`transport.${name}`)}</dd>
            </Fragment>
          ))}
        </dl>
        <small>{t("more.shortcutsAbout")}</small>
      </div>
    </Popover>
  );
}
