import { max } from "d3-array";
import { Plus, RefreshCw, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { keySlot } from "../../../common/key-slot";
import type { SlotsView } from "../../../lab/views/slots";
import { Button } from "../../kit/Button";
import { Foot } from "../../kit/Foot";
import { Sides } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useSession, useWatch } from "../../session/context";
import { narrate } from "./caption";
import { CLOSEST, levelOf, shows, windowAround } from "./geometry";
import { KeyRoute } from "./KeyRoute";
import { MovingSlot } from "./MovingSlot";
import { Redirects } from "./Redirects";
import { Shares } from "./Shares";
import { SlotMap } from "./SlotMap";
import styles from "./SlotsPanel.module.css";
import { typedKeys } from "./typed-keys";

const FIRST_KEY = "{user:57}:cart";
/** Commands a second in one column. Below it the skyline stays low. */
const LOWEST_CEILING = 60;

function Cues({ views }: { readonly views: readonly SlotsView[] }): ReactNode {
  const { t } = useTranslation("slots");
  const session = useSession();
  const busy = views.every(({ operator }) => operator?.busy);
  return (
    <>
      <Button small disabled={busy} onClick={() => session.act({ type: "cue", cue: "add" })}>
        <Plus size="1.2em" />
        {t("cues.add")}
      </Button>
      <Button small onClick={() => session.act({ type: "cue", cue: "refresh" })}>
        <RefreshCw size="1.2em" />
        {t("cues.refresh")}
      </Button>
    </>
  );
}

export default function SlotsPanel(): ReactNode {
  const { t } = useTranslation("slots");
  const [window, setWindow] = useState(() => windowAround(0, 0));
  const [text, setText] = useState(FIRST_KEY);
  const keys = useMemo(() => typedKeys(text), [text]);
  useWatch("slots", window);
  const views = useViews("slots");
  if (views.length === 0) return null;

  const pins = [...new Set(keys.map(keySlot))];
  const level = levelOf(window);
  const interests = [views[0].migration?.slot, pins.at(-1)];
  const aim =
    interests.find((slot) => slot !== undefined && shows(window, slot)) ??
    window.first + window.count / 2;
  const type = (typed: string): void => {
    setText(typed);
    const slot = typedKeys(typed).map(keySlot).at(-1);
    if (slot !== undefined && !shows(window, slot)) setWindow(windowAround(slot, level));
  };
  const highestLoad = max([LOWEST_CEILING, ...views.flatMap(({ load }) => load)]) ?? 1;
  const zoom = (name: "in" | "out", step: number, Icon: typeof ZoomIn): ReactNode => (
    <Button
      small
      aria-label={t(`zoom.${name}`)}
      title={t(`zoom.${name}`)}
      disabled={level + step < 0 || level + step > CLOSEST}
      onClick={() => setWindow(windowAround(aim, level + step))}
    >
      <Icon size="1.2em" />
    </Button>
  );
  const side = (view: SlotsView): ReactNode => (
    <div className={styles.figure} data-moving={view.migration !== undefined}>
      <SlotMap
        {...{ view, highestLoad, pins }}
        onZoom={(slot) => setWindow(windowAround(slot, level + 1))}
      />
      <Shares view={view} />
      {view.migration ? (
        <MovingSlot view={view} migration={view.migration} />
      ) : (
        <Redirects view={view} />
      )}
    </div>
  );
  return (
    <>
      <div className={styles.head}>
        <KeyRoute views={views} text={text} keys={keys} onType={type} />
        <div className={styles.buttons}>
          {zoom("out", -1, ZoomOut)}
          {zoom("in", 1, ZoomIn)}
        </div>
      </div>
      <Sides>{(index) => views.at(index) && side(views[index])}</Sides>
      <Foot caption={narrate(views, t)}>{views[0].operator && <Cues views={views} />}</Foot>
    </>
  );
}
