import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Block, Step } from "../../../lessons/lesson";
import { Button } from "../../kit/Button";
import { useLab } from "../../session/context";
import { Code } from "../../shell/guide/Code";
import guide from "../../shell/guide/Guide.module.css";
import styles from "./Blocks.module.css";
import { ChallengeCard } from "./ChallengeCard";
import { Commands } from "./Commands";
import { useSplitConsoles } from "./consoles";
import { Interview } from "./Interview";
import { usePlayer } from "./player-context";
import { PredictionCard, REVEALED } from "./PredictionCard";
import { RichText } from "./RichText";
import { keepResultsInView } from "./keep-in-view";

interface BlockViewProps {
  readonly block: Block;
  readonly choice: number | undefined;
  readonly onChoose: (choice: number) => void;
}

function BlockView({ block, choice, onChoose }: BlockViewProps): ReactNode {
  const player = usePlayer();
  switch (block.kind) {
    case "prose":
      return <RichText prose={block.prose} />;
    case "transcript":
      return <Commands transcript={block} />;
    case "prediction":
      return <PredictionCard prediction={block} choice={choice} onChoose={onChoose} />;
    case "button":
      return (
        <Button className={guide.invitation} data-beat onClick={() => player.change(block.change)}>
          {block.label}
        </Button>
      );
    case "listing":
      return <Code />;
    case "challenge":
      return <ChallengeCard challenge={block} />;
    case "interview":
      return <Interview questions={block.questions} />;
    case "assert":
      return null;
  }
}

function usesSecondConsole(block: Block): boolean {
  return block.kind === "transcript" && block.exchanges.some((each) => each.console > 1);
}

function usesConsole(block: Block): boolean {
  return block.kind === "challenge" ? block.may.includes("commands") : block.kind === "transcript";
}

interface StepArticleProps {
  readonly step: Step;
  readonly number: number;
  readonly total: number;
  /** After Next or Back, so that the keyboard and a screen reader go on from the new heading. */
  readonly takesFocus: boolean;
  readonly children: ReactNode;
}

/** A step's text, as far as its first prediction that has not been made. */
export function StepArticle(props: StepArticleProps): ReactNode {
  const { step, number, total, takesFocus, children } = props;
  const { t } = useTranslation(["shell", "course"]);
  const twoSides = useLab(({ setup }) => setup?.variants.length === 2);
  const player = usePlayer();
  const [choices, setChoices] = useState<readonly number[]>([]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (takesFocus) heading.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  useSplitConsoles(step.blocks.some(usesSecondConsole));

  const predictions = step.blocks.filter((block) => block.kind === "prediction");
  const awaited = predictions.at(choices.length);
  const blocks = awaited ? step.blocks.slice(0, step.blocks.indexOf(awaited) + 1) : step.blocks;
  const needsConsole =
    player.showsProof || step.stage.look.highlight === "console" || blocks.some(usesConsole);
  const choose = (choice: number): void => {
    if (!awaited) return;
    setChoices([...choices, choice]);
    player.change(awaited.change);
    if (choice === REVEALED) return;
    const { right } = awaited.choices[choice];
    player.record({ kind: "prediction", index: choices.length, choice, right });
  };

  return (
    <article
      ref={keepResultsInView}
      className={`${guide.article} ${styles.article}`}
      tabIndex={0}
      aria-label={step.title}
      data-spreads={!needsConsole}
      data-awaits={awaited !== undefined}
    >
      <p className={guide.count}>{t("guide.count", { number, total })}</p>
      <h2 ref={heading} tabIndex={-1}>
        {step.title}
      </h2>
      {twoSides && <p className={styles.stacked}>{t("course:lesson.stacked")}</p>}
      {blocks.map((block, index) => (
        <BlockView
          key={index}
          block={block}
          choice={block.kind === "prediction" ? choices.at(predictions.indexOf(block)) : undefined}
          onChoose={choose}
        />
      ))}
      {!awaited && children}
    </article>
  );
}
