import { type ComponentType, type ReactNode, Suspense, useCallback } from "react";
import { useTranslation } from "react-i18next";
import type { Drawn, Inspected, InspectorQuery } from "../../../lab/views/inspector";
import type { Viewport } from "../../../lab/views/inspector/drawing";
import { Button } from "../../kit/Button";
import { Caption } from "../../kit/Caption";
import { Segments } from "../../kit/Segments";
import { Toggle } from "../../kit/Toggle";
import { useSteadyView } from "../../kit/use-steady-view";
import { useSession } from "../../session/context";
import { usePlace } from "../../shell/routing/place-context";
import { useExcerpt } from "../../kit/use-excerpt";
import { useKeyWords } from "../keys/words";
import { toAddress } from "./address";
import type { DrawingProps } from "./drawing";
import { drawings } from "./drawings";
import styles from "./Inspector.module.css";
import { KeyPicker } from "./KeyPicker";
import { ObjectHeader } from "./ObjectHeader";
import { TempoContext } from "./use-playback";

const FIRST_COMMANDS = [
  "SET drink tea",
  "HSET user:1 name Ada age 36",
  "SADD primes 2 3 5 7 11 13",
  "RPUSH queue ann bob cy",
  "ZADD board 70 ann 95 bob",
];

/** Where room is short, these take the object header's. */
const TALL_DRAWINGS: readonly Drawn["name"][] = ["hyperLogLog", "geoSearch", "geohash"];

export type Ask = (change: InspectorQuery | ((query: InspectorQuery) => InspectorQuery)) => void;

interface InspectorProps {
  readonly side: number;
  readonly onAsk: (side: number, change: Parameters<Ask>[0]) => void;
}

/** One key of one world: its object header, and a drawing of what that points to. */
export function Inspector({ side, onAsk }: InspectorProps): ReactNode {
  const { t } = useTranslation("inspector");
  const { t: titles } = useTranslation("drawings");
  const words = useKeyWords();
  const { place, go } = usePlace();
  const ask = useCallback<Ask>((change) => onAsk(side, change), [onAsk, side]);
  const view = useSteadyView("inspector", side, ask);
  if (!view) return null;
  if (!view.inspected) return <Invitation />;

  const { inspected, offer } = view;
  const { name, db, header, offered, usual, drawn, scene } = inspected;
  return (
    <div className={styles.inspector} data-tall={drawn && TALL_DRAWINGS.includes(drawn.name)}>
      <div className={styles.bar}>
        <KeyPicker inspected={inspected} offer={offer} ask={ask} />
        {offered.length > 1 && (
          <Segments
            label={t("drawings")}
            choices={offered}
            chosen={drawn?.name}
            nameOf={(drawing) => titles(drawing)}
            onChoose={(name) => ask({ drawing: name === usual ? undefined : { name, scene } })}
          />
        )}
        <Toggle
          on={place.key === undefined}
          onChange={(on) => go({ key: on ? undefined : toAddress(name, db) })}
          title={t("followHint")}
        >
          {words.t("follow")}
        </Toggle>
      </div>
      {header ? <ObjectHeader header={header} /> : <p className={styles.absent}>{t("absent")}</p>}
      <Suspense>
        {drawn && <Figure key={drawn.name} inspected={inspected} drawn={drawn} ask={ask} />}
      </Suspense>
    </div>
  );
}

interface FigureProps {
  readonly inspected: Inspected;
  readonly drawn: Drawn;
  readonly ask: Ask;
}

function Figure({ inspected, drawn: { name, figure }, ask }: FigureProps): ReactNode {
  const show = useExcerpt();
  const of = name + inspected.scene;
  const move = useCallback(
    ({ count, ...change }: Viewport) =>
      ask(({ viewport, counts }) => ({
        viewport: { ...(viewport?.of === of && viewport), ...change, of },
        counts: count === undefined ? counts : { ...counts, [name]: count },
      })),
    [ask, name, of],
  );
  const Drawing = drawings[name] as ComponentType<DrawingProps<typeof figure>>;
  return (
    <TempoContext value={inspected.tempoMs}>
      <Drawing
        figure={figure}
        name={show(inspected.name)}
        command={inspected.command}
        move={move}
      />
    </TempoContext>
  );
}

function Invitation(): ReactNode {
  const { t } = useTranslation("inspector");
  const session = useSession();
  return (
    <>
      <div className={styles.empty}>
        <strong>{t("empty.title")}</strong>
        <div>
          {FIRST_COMMANDS.map((command) => (
            <Button key={command} onClick={() => session.runInConsole(command)}>
              <code>{command}</code>
            </Button>
          ))}
        </div>
      </div>
      <Caption>{t("empty.hint")}</Caption>
    </>
  );
}
