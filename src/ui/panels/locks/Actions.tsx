import { Pause, ScrollText, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LocksView } from "../../../lab/views/locks";
import { Button } from "../../kit/Button";
import { Popover } from "../../kit/Popover";
import { useScenarioText } from "../../kit/scenario-text";
import { useLab, useSession } from "../../session/context";
import styles from "./LocksPanel.module.css";

interface ActionsProps {
  readonly views: readonly LocksView[];
}

/** The very texts that the workers send with EVAL. */
function Scripts({ views }: ActionsProps): ReactNode {
  const { t } = useTranslation("locks");
  const text = useScenarioText();
  const variants = useLab((state) => state.setup?.variants) ?? [];
  return variants.map((variant, side) => {
    const scripts = Object.entries(views.at(side)?.scripts ?? {});
    const { title } = text.variant(variant);
    if (scripts.length === 0) return <small key={side}>{t("lua.none", { title })}</small>;
    return scripts.map(([name, source]) => (
      <div key={`${side} ${name}`} className={styles.script} tabIndex={0}>
        <h3>
          {variants.length > 1 && `${title} · `}
          {t(`lua.scripts.${name}`, name)}
        </h3>
        <pre>{source}</pre>
      </div>
    ));
  });
}

export function Actions({ views }: ActionsProps): ReactNode {
  const { t } = useTranslation("locks");
  const session = useSession();
  const holders = views.flatMap(({ lanes }) =>
    lanes.filter(({ state }) => state?.holds !== undefined),
  );
  const cue = (name: "crash" | "pause", possible: boolean, icon: ReactNode): ReactNode => (
    <Button small disabled={!possible} onClick={() => session.act({ type: "cue", cue: name })}>
      {icon}
      {t(name)}
    </Button>
  );
  const trigger = (
    <Button small>
      <ScrollText size="1.2em" />
      Lua
    </Button>
  );
  return (
    <>
      {cue("crash", holders.length > 0, <Skull size="1.2em" />)}
      {cue(
        "pause",
        holders.some(({ isPaused }) => !isPaused),
        <Pause size="1.2em" />,
      )}
      <div className={styles.scripts}>
        <Popover trigger={trigger} label={t("lua.title")} side="top">
          <Scripts views={views} />
        </Popover>
      </div>
    </>
  );
}
