import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { DictFigure, EntryFigure } from "../../../../lab/views/inspector/dict";
import { useSize } from "../../../kit/use-size";
import { useExcerpt } from "../../../kit/use-excerpt";
import type { DrawingProps } from "../drawing";
import { Plate } from "../Plate";
import { useRoom } from "../use-figure";
import { usePlayback } from "../use-playback";
import { narrate } from "./caption";
import { Channel } from "./Channel";
import styles from "./Dict.module.css";
import { columnsFor, layOut, zoomFor } from "./geometry";
import { sceneAt, stepsOf } from "./scene";
import { TableRow } from "./TableRow";
import { Workings } from "./Workings";

export default function DictDrawing({ figure, move }: DrawingProps<DictFigure>): ReactNode {
  const { t } = useTranslation("dict");
  const show = useExcerpt();
  const [ref, size] = useSize();
  useRoom(move, size.width && columnsFor(size.width));
  const { story, role } = figure;
  const playback = usePlayback(stepsOf(story), story?.serial);
  const [choice, setChoice] = useState<{ entry: EntryFigure; serial?: number }>();
  const chosen = choice?.serial === story?.serial ? choice?.entry : undefined;
  const onChoose = (entry: EntryFigure): void =>
    setChoice(entry.hash === chosen?.hash ? undefined : { entry, serial: story?.serial });

  const zoom = zoomFor(figure, size);
  const geometry = layOut(figure, { width: size.width / zoom, height: size.height / zoom });
  const parts = { figure, geometry, scene: sceneAt(story, playback.at) };
  const detail =
    chosen &&
    t(chosen.value ? `entry.${role}` : "entry.member", {
      key: show(chosen.key),
      value: chosen.value && show(chosen.value),
    });
  return (
    <Plate
      ref={ref}
      caption={detail ?? narrate(figure, t, show)}
      summary={<Workings figure={figure} hash={chosen?.hash ?? story?.lookup?.hash} />}
      pane={{ ...figure.window, unit: t("buckets"), onMove: (start) => move({ start }) }}
      playback={playback}
    >
      {size.width > 0 && (
        <svg
          className={styles.dict}
          width={size.width}
          height={Math.floor(geometry.height * zoom)}
          viewBox={`0 0 ${size.width / zoom} ${geometry.height}`}
          role="img"
          aria-label={t("figure")}
        >
          <TableRow {...parts} side={0} onChoose={onChoose} />
          <TableRow {...parts} side={1} onChoose={onChoose} />
          <Channel {...parts} />
        </svg>
      )}
    </Plate>
  );
}
