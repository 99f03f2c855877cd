import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { BytesQuery } from "../../../lab/views/file-bytes";
import type { PersistenceView } from "../../../lab/views/persistence";
import { Caption } from "../../kit/Caption";
import { useScenarioText } from "../../kit/scenario-text";
import { SidesOf } from "../../kit/Sides";
import { useHeldViews } from "../../kit/use-held-views";
import { useLab, useTransport, useWatch } from "../../session/context";
import { ByteView } from "./ByteView";
import { narrate } from "./caption";
import { DiskFigure } from "./DiskFigure";
import styles from "./PersistencePanel.module.css";
import { type FigureName, Toolbar } from "./Toolbar";

const PAGE_OF_BYTES_MS = 250;

/** The end of a busy log would otherwise be a blur. */
function holdBytes(shown: PersistenceView, next: PersistenceView): number {
  return shown.bytes && next.bytes ? PAGE_OF_BYTES_MS : 0;
}

/** What the server's settings, or its latest save, make most telling. */
function likeliestFigure({ save, log }: PersistenceView, scenario?: string): FigureName {
  if (scenario === "aof-rewrite" || save?.kind === "rewrite") return "rewrite";
  return save !== undefined || log.state === "off" ? "snapshot" : "path";
}

/** A scale that only grows, so that what shrinks is seen to. */
function useHighest(value: number): number {
  const [highest, setHighest] = useState(1);
  if (value > highest) setHighest(value);
  return Math.max(value, highest);
}

export default function PersistencePanel(): ReactNode {
  const { t } = useTranslation("persistence");
  const text = useScenarioText();
  const [chosen, choose] = useState<FigureName>();
  const [open, setOpen] = useState<BytesQuery>();
  useWatch(
    "persistence",
    useMemo(() => ({ open }), [open]),
  );
  const views = useHeldViews("persistence", holdBytes).filter((view) => view !== undefined);
  const setup = useLab((state) => state.setup);
  const playing = useTransport((transport) => transport.playing) ?? false;
  const focus = useTransport((transport) => transport.focus) ?? 0;
  const largestFile = useHighest(Math.max(...views.flatMap((v) => v.files.map((f) => f.size))));
  if (views.length === 0) return null;

  const figure = chosen ?? likeliestFigure(views[0], setup?.scenario);
  const highestRisk = Math.max(
    ...views.flatMap(({ risk, exposure }) => [
      exposure.power.answered,
      ...risk.samples.map(({ writes }) => writes),
    ]),
  );
  const titles = setup?.variants.map((variant) => text.variant(variant).title) ?? [];
  const opened = open && views.at(open.side);
  const show = (name: FigureName): void => {
    choose(name);
    setOpen(undefined);
  };

  return (
    <>
      <Toolbar views={views} figure={opened ? undefined : figure} onShow={show} />
      {opened ? (
        <ByteView
          query={open}
          page={opened.bytes}
          exists={opened.files.some(({ path }) => path === open.path)}
          owner={titles.length > 1 ? titles[open.side] : undefined}
          onAsk={setOpen}
        />
      ) : (
        <div className={styles.room}>
          <SidesOf views={views}>
            {(view, side) => (
              <DiskFigure
                figure={figure}
                paired={views.length > 1}
                view={view}
                scales={{ highestRisk, largestFile }}
                onOpen={({ path, role }) =>
                  setOpen({ side, path, offset: role === "increment" ? "end" : 0 })
                }
              />
            )}
          </SidesOf>
        </div>
      )}
      <Caption>
        {narrate({ views, titles, focus, figure, playing, page: opened?.bytes, t })}
      </Caption>
    </>
  );
}
