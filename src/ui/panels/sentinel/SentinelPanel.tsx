import type { ComponentType, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useShallow } from "zustand/react/shallow";
import { SECOND } from "../../../common/time";
import { Caption } from "../../kit/Caption";
import { useScenarioText } from "../../kit/scenario-text";
import { Sides } from "../../kit/Sides";
import { useLab, useWatch } from "../../session/context";
import { Ballots } from "./Ballots";
import { Clients } from "./Clients";
import { Lanes } from "./Lanes";
import { Ranking } from "./Ranking";
import styles from "./SentinelPanel.module.css";
import { type Act, ACTS, currentAct, endings, narrate, type ViewProps } from "./story";
import { Verdicts } from "./Verdicts";

const SCENES: Readonly<Record<Act, ComponentType<ViewProps>>> = {
  verdict: Verdicts,
  vote: Ballots,
  choice: Ranking,
  clients: Clients,
};

function Storyboard({ view }: ViewProps): ReactNode {
  const { t } = useTranslation("sentinel");
  const current = ACTS.indexOf(currentAct(view));
  const ended = endings(view);
  // Where only two acts fit: the first and the vote, and then the first and the current one.
  const isKey = (index: number): boolean => index === 0 || index === Math.max(1, current);
  return (
    <div className={styles.story}>
      <div className={styles.acts}>
        {ACTS.map((act, index) => {
          const Scene = SCENES[act];
          const phase = index < current ? "past" : index === current ? "current" : "future";
          return (
            <section
              key={act}
              className={styles.act}
              aria-label={t(`acts.${act}`)}
              data-phase={phase}
              data-key={isKey(index)}
            >
              <h3>
                <i>{index + 1}</i>
                {t(`acts.${act}`)}
                {ended[act] !== undefined && <time>{(ended[act] / SECOND).toFixed(2)} s</time>}
              </h3>
              <Scene view={view} />
            </section>
          );
        })}
      </div>
      {view.history && <Lanes history={view.history} />}
    </div>
  );
}

export default function SentinelPanel(): ReactNode {
  const { t } = useTranslation("sentinel");
  const text = useScenarioText();
  useWatch("sentinel");
  const variants = useLab(({ setup }) => setup?.variants) ?? [];
  const views = useLab(
    useShallow(({ frame }) => frame?.worlds.map(({ views }) => views.sentinel) ?? []),
  );
  const isPair = views.filter(Boolean).length > 1;
  const sentences = views.flatMap((view, side) => {
    if (!view) return [];
    const sentence = narrate(view, t, isPair);
    return isPair ? t("side", { title: text.variant(variants[side]).title, sentence }) : sentence;
  });
  return (
    <>
      <Sides>
        {(side) => {
          const view = views.at(side);
          return view ? <Storyboard view={view} /> : <p className={styles.empty}>{t("none")}</p>;
        }}
      </Sides>
      <Caption>{sentences.join(" ")}</Caption>
    </>
  );
}
