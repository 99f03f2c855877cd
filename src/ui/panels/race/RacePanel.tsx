import { RotateCcw, Search, Square, Undo2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { RaceView } from "../../../lab/views/race";
import type { CodeMark } from "../../code/listed";
import { useCodeMarks } from "../../code/marks";
import { Button } from "../../kit/Button";
import { Caption } from "../../kit/Caption";
import { useKnobFormat } from "../../kit/knob-format";
import { useScenarioText } from "../../kit/scenario-text";
import { Segments } from "../../kit/Segments";
import { SidesOf } from "../../kit/Sides";
import { useLab, useSession, useTransport, useWatch } from "../../session/context";
import { usePlace } from "../../shell/routing/place-context";
import { describeFindings, findingsOnShow, narrate } from "./caption";
import { Diagram } from "./Diagram";
import styles from "./RacePanel.module.css";
import { useOrders } from "./use-orders";
import { type RaceWords, useRaceWords } from "./words";

/** Who takes part, where the scenario has a knob named `cast`. */
function CastChoice(): ReactNode {
  const { info, go } = usePlace();
  const format = useKnobFormat();
  const { title } = useScenarioText().knob("cast");
  const chosen = useLab((state) => state.setup?.knobs.cast);
  const knob = info?.knobs.find(({ name }) => name === "cast");
  if (!knob) return null;
  return (
    <Segments
      label={title}
      choices={knob.stops.map(String)}
      chosen={String(chosen)}
      nameOf={(stop) => format(knob, +stop)}
      onChoose={(stop) => go({ knobs: { cast: +stop }, order: undefined })}
    />
  );
}

function markLines(views: readonly RaceView[], { say }: RaceWords, sides: string[]): CodeMark[] {
  return views.flatMap(({ runners }, side) =>
    runners.flatMap(({ role, statement, ending }): CodeMark[] => {
      if (!statement || ending) return [];
      const label = (views.length > 1 ? `${sides[side]} ` : "") + say("roles", role);
      return [{ file: statement.file, line: statement.line, kind: "current", label }];
    }),
  );
}

export default function RacePanel(): ReactNode {
  const { t } = useTranslation("race");
  const words = useRaceWords();
  const session = useSession();
  useWatch("race");
  // As text, since a race stands still while the frames of the traffic go by.
  const text = useLab(({ frame }) =>
    JSON.stringify(frame?.worlds.flatMap(({ views }) => views.race ?? []) ?? []),
  );
  const views = useMemo(() => JSON.parse(text) as RaceView[], [text]);
  const playing = useTransport((transport) => transport.playing);
  const search = useLab((state) => (playing ? undefined : state.frame?.search));
  const orders = useOrders(views);
  useCodeMarks(markLines(views, words, [t("left"), t("right")]));
  if (views.length === 0) return null;

  const searching = search?.state === "running";
  const allClear = (side: number): string | undefined => {
    const findings = findingsOnShow(views, search)?.at(side);
    return findings && !findings.worst ? describeFindings(findings, t, "short") : undefined;
  };
  return (
    <>
      <div className={styles.toolbar}>
        <CastChoice />
        <span className={styles.spacer} />
        <Button small disabled={views.every(({ order }) => !order)} onClick={() => orders.undo()}>
          <Undo2 size="1.1em" />
          {t("undo")}
        </Button>
        <Button small onClick={orders.restart}>
          <RotateCcw size="1.1em" />
          {t("restart")}
        </Button>
        <Button
          small
          tone="primary"
          data-solves
          onClick={() => session.act({ type: searching ? "cancel" : "findBadOrder" })}
        >
          {searching ? <Square size="1.1em" /> : <Search size="1.1em" />}
          {t(searching ? "stop" : "find")}
        </Button>
      </div>
      <SidesOf views={views}>
        {(view, side) => (
          <Diagram
            view={view}
            allClear={allClear(side)}
            onMove={(mover) => orders.move(side, mover)}
            onUndo={() => orders.undo(side)}
          />
        )}
      </SidesOf>
      <Caption>{playing ? t("playing") : narrate(views, search, t, words)}</Caption>
    </>
  );
}
