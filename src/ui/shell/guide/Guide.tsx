import { Play } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { isSandbox } from "../../../common/sandboxes";
import type { Knobs, ScenarioInfo } from "../../../lab/protocol";
import { Button } from "../../kit/Button";
import { useWordsOf } from "../../kit/scenario-text";
import { useLab, useSession } from "../../session/context";
import { usePlace } from "../routing/place-context";
import { knobsAt } from "../routing/resolve";
import { type Place, SCENARIOS_HREF } from "../routing/route";
import type { Block, Invitation } from "./blocks";
import { Code } from "./Code";
import styles from "./Guide.module.css";
import { Prose } from "./Prose";

const LessonLink = lazy(() => import("../../course/lesson/LessonLink"));
const MomentCard = lazy(() => import("./MomentCard"));

const PAGES = ["explanation", "code"] as const;

interface GuideProps {
  /** On a phone, where the stage is another tab. */
  readonly onShowStage: () => void;
}

interface BlockProps extends GuideProps {
  readonly block: Block;
  readonly words: (text: string) => string;
}

/** The opening value of each knob that has been turned. */
function knobsPutBack({ scenario, knobs = {} }: Place, info: ScenarioInfo): Knobs {
  const opening = knobsAt({ scenario }, info);
  return Object.fromEntries(Object.keys(knobs).map((name) => [name, opening[name]]));
}

function GuideBlock({ block, words, onShowStage }: BlockProps): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  const { place, info, go } = usePlace();
  const accept = ({ go: change, resetsKnobs, act = [], run }: Invitation): void => {
    const knobs = { ...(resetsKnobs && info && knobsPutBack(place, info)), ...change?.knobs };
    // Rendering opens the new place, and the actions are meant for that run.
    if (change) flushSync(() => go({ ...change, knobs }));
    for (const action of act) session.act(action);
    if (run) session.runInConsole(run);
    onShowStage();
  };

  if (block.kind === "code") return <Code only={block.name} />;
  if (block.kind === "command") {
    return (
      <button
        className={styles.command}
        title={t("guide.run")}
        data-beat
        onClick={() => session.runInConsole(block.run)}
      >
        <Play size="0.8em" fill="currentColor" />
        <code>{block.run}</code>
      </button>
    );
  }
  if (block.kind === "invite") {
    const tone = block.primary ? "primary" : "normal";
    return (
      <Button tone={tone} className={styles.invitation} data-beat onClick={() => accept(block)}>
        {words(block.text)}
      </Button>
    );
  }
  return (
    <p className={styles[block.kind]}>
      {block.kind === "try" && <b>{t("guide.yourTurn")}</b>}
      <Prose>{words(block.text)}</Prose>
    </p>
  );
}

/** The explanation of the open scenario, a step at a time. */
export function Guide({ onShowStage }: GuideProps): ReactNode {
  const { t } = useTranslation();
  const { place, info, steps, go } = usePlace();
  const { store } = useSession();
  const chosen = useLab((state) => state.guidePage) ?? "explanation";
  const page = info?.listings ? chosen : "explanation";
  const scenarioText = useWordsOf(place.scenario);
  const number = place.step ?? 1;
  const step = steps.at(number - 1);
  if (!step) return null;
  const inScenario = !isSandbox(place.scenario);
  const path = `${place.scenario}.guide.${step.id}`;
  const words = (text: string): string => scenarioText(`guide.${step.id}.${text}`, text);

  return (
    <div className={styles.guide}>
      {info?.listings && (
        <div className={styles.pages}>
          {PAGES.map((name) => (
            <button
              key={name}
              aria-pressed={name === page}
              onClick={() => store.setState({ guidePage: name })}
            >
              {t(`guide.${name}`)}
            </button>
          ))}
        </div>
      )}
      {page === "code" ? (
        <section className={styles.code} tabIndex={0} aria-label={t("guide.code")}>
          <Code />
        </section>
      ) : (
        <article key={path} className={styles.article} tabIndex={0} aria-label={words("title")}>
          <p className={styles.count}>
            {steps.length > 1 && t("guide.count", { number, total: steps.length })}
            <Suspense>{inScenario && <LessonLink scenario={place.scenario} />}</Suspense>
          </p>
          <h2>{words("title")}</h2>
          {step.blocks.map((block, index) => (
            <GuideBlock key={index} block={block} words={words} onShowStage={onShowStage} />
          ))}
        </article>
      )}
      <Suspense>{inScenario && page === "explanation" && <MomentCard />}</Suspense>
      <div
        className={styles.paging}
        hidden={page === "code" || steps.length === 1}
        data-unpresented
      >
        <Button data-turn="back" disabled={number === 1} onClick={() => go({ step: number - 1 })}>
          {t("guide.back")}
        </Button>
        {number < steps.length ? (
          <Button data-turn="forward" onClick={() => go({ step: number + 1 })}>
            {t("guide.next")}
          </Button>
        ) : (
          <a href={SCENARIOS_HREF}>{t("guide.toScenarios")}</a>
        )}
      </div>
    </div>
  );
}
