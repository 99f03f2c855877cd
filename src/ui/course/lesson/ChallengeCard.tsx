import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Challenge, Verdict } from "../../../lessons/lesson";
import { Button } from "../../kit/Button";
import { useSession } from "../../session/context";
import styles from "./Blocks.module.css";
import { stageIsSet } from "./consoles";
import { usePlayer } from "./player-context";
import { RichText } from "./RichText";
import { VerdictNote } from "./VerdictNote";

type Judging = "running" | Verdict | Error;

/** A task that the engine judges, with its hints and its solution. */
export function ChallengeCard({ challenge }: { readonly challenge: Challenge }): ReactNode {
  const { t } = useTranslation(["course", "shell"]);
  const session = useSession();
  const player = usePlayer();
  const { task, hints, solution } = challenge;
  const [judging, setJudging] = useState<Judging>();
  const [hintsShown, setHintsShown] = useState(0);
  const [solutionShown, setSolutionShown] = useState(false);
  const [lastAsked, setLastAsked] = useState<"verdict" | "hint" | "solution">();
  const mark = (part: typeof lastAsked): object => ({
    "data-result": part === lastAsked || undefined,
  });

  const judge = async (): Promise<Verdict> => {
    await stageIsSet(session);
    const answer = await session.answer();
    const verdict = await session.lessons("judge", challenge, answer);
    if (verdict.refusal?.kind !== "tooLarge") {
      player.record({ kind: "answer", passed: verdict.passed, answer });
    }
    return verdict;
  };
  const check = (): void => {
    if (judging === "running") return;
    setLastAsked("verdict");
    setJudging("running");
    judge().then(setJudging, (error: unknown) => setJudging(new Error(String(error))));
  };
  const hint = (): void => {
    setLastAsked("hint");
    setHintsShown(Math.min(hints.length, hintsShown + 1));
  };
  const toggleSolution = (): void => {
    setLastAsked("solution");
    setSolutionShown(!solutionShown);
    player.record({ kind: "solution" });
  };
  const playSolution = (): void => {
    setJudging(undefined);
    player.set(solution.stage);
  };

  return (
    <section
      className={styles.card}
      aria-label={t("shell:guide.yourTurn")}
      data-grows
      data-challenge={!player.showsProof}
    >
      <h3 className={styles.kicker}>{t("shell:guide.yourTurn")}</h3>
      <RichText prose={task} />
      <Button
        tone="primary"
        className={styles.wide}
        onClick={player.showsProof ? () => player.set(challenge.stage) : check}
      >
        {t(player.showsProof ? "challenge.return" : "challenge.check")}
      </Button>
      <div role="status" {...mark("verdict")}>
        {judging === "running" ? (
          <p>{t("challenge.checking")}</p>
        ) : judging instanceof Error ? (
          <p>{t("challenge.failure", { failure: judging.message })}</p>
        ) : (
          judging && <VerdictNote challenge={challenge} verdict={judging} />
        )}
      </div>
      <div className={styles.helps}>
        {hints.length > 0 && (
          <Button
            small
            data-beat={hintsShown < hints.length && !solutionShown && "repeated"}
            aria-disabled={hintsShown === hints.length}
            onClick={hint}
          >
            {t("challenge.hint", { left: hints.length - hintsShown })}
          </Button>
        )}
        <Button
          small
          data-beat={!solutionShown}
          aria-expanded={solutionShown}
          onClick={toggleSolution}
        >
          {t("challenge.solution")}
        </Button>
      </div>
      <div aria-live="polite" {...mark("hint")}>
        {hints.slice(0, hintsShown).map((prose, index) => (
          <div key={index} className={styles.hint}>
            <RichText prose={prose} />
          </div>
        ))}
      </div>
      {solutionShown && (
        <div {...mark("solution")}>
          <RichText prose={solution.text} />
          {solution.commands.length > 0 && <pre>{solution.commands.join("\n")}</pre>}
          <Button className={styles.wide} data-beat onClick={playSolution}>
            {t("challenge.playSolution")}
          </Button>
        </div>
      )}
    </section>
  );
}
