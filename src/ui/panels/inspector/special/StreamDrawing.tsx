import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { OpenNode, Row, StreamFigure, Twig } from "../../../../lab/views/inspector/stream";
import { counted, formatCount } from "../../../kit/format";
import { hex } from "../../../kit/hex";
import { useSize } from "../../../kit/use-size";
import type { DrawingProps } from "../drawing";
import { Plate } from "../Plate";
import { usePlayback } from "../use-playback";
import { MASTER, NodeRows } from "./NodeRows";
import { RadixTwig } from "./RadixTwig";
import styles from "./Stream.module.css";
import { useChoice, useRoom } from "../use-figure";
import type { Words } from "./words";

/** In pixels. */
const DRAWN = { heads: 56, row: 22, stackedBelow: 620 };
const FEWEST_ROWS = 3;

/** A stream's radix tree, and the inside of one of the listpacks that it leads to. */
export default function StreamDrawing(props: DrawingProps<StreamFigure>): ReactNode {
  const { figure, command, move } = props;
  const { tree, open, window, totals } = figure;
  const { t } = useTranslation("special");
  const [ref, { width, height }] = useSize();
  const rows = width < DRAWN.stackedBelow ? 0 : Math.floor((height - DRAWN.heads) / DRAWN.row);
  useRoom(move, width && Math.max(FEWEST_ROWS, rows));
  const [chosen, choose] = useChoice<string>(props);
  const acted = Object.values(totals).some(Boolean);
  const playback = usePlayback(acted && tree ? levelsTo(tree) + 1 : 0, command?.serial);
  const isComplete = playback.at === playback.steps;
  return (
    <Plate
      ref={ref}
      playback={playback}
      pane={{
        ...window,
        unit: t("stream.nodes"),
        onMove: (start) => move({ start, open: start, inner: undefined }),
      }}
      innerPane={
        open && { ...open.window, unit: t("stream.entries"), onMove: (inner) => move({ inner }) }
      }
      summary={t("stream.summary", {
        entries: formatCount(figure.length),
        nodes: formatCount(window.total),
      })}
      caption={(open && explain(open, chosen, t)) ?? narrate(figure, command?.name ?? "", t)}
    >
      {tree && open && (
        <div className={styles.stream}>
          <div className={styles.tree}>
            <small>{t("stream.tree")}</small>
            <RadixTwig
              isRoot
              twig={tree}
              lit={isComplete ? Infinity : playback.at}
              onOpen={(index) => move({ start: window.start, open: index, inner: undefined })}
            />
          </div>
          <NodeRows node={open} showsTouches={isComplete} chosen={chosen} onChoose={choose} />
        </div>
      )}
    </Plate>
  );
}

function levelsTo({ children }: Twig): number {
  const next = children.find(({ taken }) => taken);
  return 1 + (next ? levelsTo(next) : 0);
}

function explain(
  { id, size, master, entries }: OpenNode,
  chosen: string | undefined,
  t: Words,
): string | undefined {
  const spell = ({ bytes: { head, length } }: Row): { size: number; bytes: string } => ({
    size: length,
    bytes: hex(head) + (length > head.length ? " …" : ""),
  });
  if (chosen === MASTER)
    return t("stream.masterAbout", { ...spell(master), id, total: formatCount(size) });
  const entry = entries.find((each) => each.id === chosen);
  if (!entry) return undefined;
  const [flags, ms, seq] = entry.elements.map(({ head }) => head);
  return t("stream.entry", {
    ...spell(entry),
    id: entry.id,
    ms,
    seq,
    flags: t(`stream.flags.${entry.form}`, { flags }),
  });
}

function narrate({ totals, open }: StreamFigure, command: string, t: Words): string {
  const { appended, read, flagged, dropped, nodesStarted, nodesDropped } = totals;
  const sentences = [
    appended > 0 && (nodesStarted > 0 ? t("stream.newNode") : t("stream.appended")),
    nodesDropped > 0 &&
      t("stream.dropped", { ...counted(nodesDropped), command, entries: formatCount(dropped) }),
    flagged > 0 && t("stream.flagged", { ...counted(flagged), command }),
    read > 0 && t("stream.read", { ...counted(read), command }),
  ].filter((sentence) => sentence !== false);
  if (sentences.length === 0) return t(open ? "stream.idle" : "stream.empty");
  return sentences.reduce((first, second) => t("sentences", { first, second }));
}
