import { Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../kit/Button";
import { prefersStillness } from "../../kit/motion";
import { Segments } from "../../kit/Segments";
import { useLab, useSession } from "../../session/context";
import { PlaceContext } from "../../shell/routing/place-context";
import { hrefOf } from "../../shell/routing/route";
import { PanelFigure } from "../../shell/stage/PanelFigure";
import { useStage } from "../lesson/use-stage";
import { type Exhibit, EXHIBITS } from "./exhibits";
import styles from "./Home.module.css";

const NAMES = Object.keys(EXHIBITS) as Exhibit[];

/** A scenario's panel, running over and over. */
export function Showcase(): ReactNode {
  const { t } = useTranslation(["course", "shell"]);
  const session = useSession();
  const [name, setName] = useState(NAMES[0]);
  const [playing, setPlaying] = useState(() => !prefersStillness());
  const { here } = useStage(EXHIBITS[name], name);
  const { scenario, panel = "" } = here.place;
  const ready = useLab(
    ({ opening, setup, frame }) =>
      !opening && setup?.scenario === scenario && !frame?.transport.busy,
  );
  const finished = useLab(({ frame }) => frame?.worlds[0].summary !== undefined);
  useEffect(() => {
    if (ready) session.act({ type: !playing ? "pause" : finished ? "startOver" : "play" });
  }, [session, ready, playing, finished]);

  const Icon = playing ? Pause : Play;
  return (
    <section className={styles.showcase} aria-label={t("home.live")}>
      <div className={styles.bar}>
        <Segments
          label={t("home.live")}
          choices={NAMES}
          chosen={name}
          nameOf={(each) => t(`home.exhibits.${each}`)}
          onChoose={setName}
        />
        <span className={styles.live}>{t("home.live")}</span>
        <Button small onClick={() => setPlaying(!playing)}>
          <Icon size="1em" fill="currentColor" />
          {t(playing ? "shell:transport.pause" : "shell:transport.play")}
        </Button>
        <a href={hrefOf({ scenario })}>{t("home.takeOver")}</a>
      </div>
      {/* Its sentence changes too often to be read out to someone who has not asked for it. */}
      <div className={styles.figure} aria-busy={playing}>
        <PlaceContext value={here}>
          <PanelFigure name={panel} />
        </PlaceContext>
      </div>
    </section>
  );
}
