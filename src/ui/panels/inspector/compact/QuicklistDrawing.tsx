import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { NodeFigure, QuicklistFigure } from "../../../../lab/views/inspector/quicklist";
import { counted, formatBytes, formatCount } from "../../../kit/format";
import { useExcerpt } from "../../../kit/use-excerpt";
import { ByteStrip } from "../ByteStrip";
import type { DrawingProps } from "../drawing";
import { Plate } from "../Plate";
import { usePlayback } from "../use-playback";
import { BlockBytes } from "./BlockBytes";
import { explainChoice, narrateBlock, type Words } from "./caption";
import { countSteps } from "./path";
import styles from "./Quicklist.module.css";
import { useBlock } from "./use-block";

const CHAIN_HEIGHT = 62;
/** A longer walk is played only from this many nodes before its end. */
const HOPS_PLAYED = 6;

export default function QuicklistDrawing(props: DrawingProps<QuicklistFigure>): ReactNode {
  const { figure, command, move } = props;
  const { block, open, window, walk } = figure;
  const { t } = useTranslation("inspector");
  const { ref, ...choice } = useBlock(block, props, CHAIN_HEIGHT);
  const hops = Math.min(walk?.hops ?? 0, HOPS_PLAYED);
  const playback = usePlayback(hops + countSteps(block), command?.serial);
  const reached = (walk?.hops ?? 0) - Math.max(0, hops - playback.at);
  const isPassed = ({ ordinal }: NodeFigure): boolean =>
    (walk?.from === "tail" ? window.total - 1 - ordinal : ordinal) < reached;
  const after = window.total - window.start - window.count;
  return (
    <Plate
      ref={ref}
      playback={playback}
      pane={{
        ...window,
        unit: t("units.nodes"),
        onMove: (start) => move({ start, inner: undefined }),
      }}
      innerPane={{ ...block.window, unit: t("units.entries"), onMove: (inner) => move({ inner }) }}
      summary={window.count === window.total && summarise(figure, t)}
      caption={explainChoice(block, choice.chosen, t) ?? narrateList(figure, command?.name, t)}
    >
      <div className={styles.chain}>
        <span className={styles.end}>
          <code>head</code>
          {window.start > 0 && t("list.more", counted(window.start))}
        </span>
        {figure.nodes.map((node) => (
          <button
            key={node.ordinal}
            className={styles.node}
            aria-pressed={node.ordinal === open.ordinal}
            data-compressed={node.compressed}
            data-touch={isPassed(node) ? "passed" : playback.at >= hops ? node.touch : undefined}
            onClick={() => move({ open: node.ordinal, start: window.start, inner: undefined })}
          >
            <NodeFacts node={node} figure={figure} />
          </button>
        ))}
        <span className={styles.end}>
          <code>tail</code>
          {after > 0 && t("list.more", counted(after))}
        </span>
      </div>
      <div className={styles.inside}>
        {open.plain ? (
          <PlainBytes figure={figure} />
        ) : (
          <BlockBytes
            block={block}
            at={Math.max(0, playback.at - hops)}
            labelOf={(index) => `[${formatCount(open.first + index)}]`}
            {...choice}
          />
        )}
      </div>
    </Plate>
  );
}

function NodeFacts({
  node,
  figure,
}: {
  readonly node: NodeFigure;
  readonly figure: QuicklistFigure;
}): ReactNode {
  const { t } = useTranslation("inspector");
  const { entries, size, allocated, compressed, plain, touch } = node;
  const share = Math.max(size / figure.maxNodeBytes, figure.fill > 0 ? entries / figure.fill : 0);
  return (
    <>
      <b>
        {plain ? t("list.plain") : t("list.entries", counted(entries))}
        {touch === "added" && <i aria-hidden> +</i>}
      </b>
      <span>
        {compressed ? `LZF ${formatBytes(size)} → ${formatBytes(allocated)}` : formatBytes(size)}
      </span>
      <span className={styles.fill} style={{ width: `${100 * Math.min(share, 1)}%` }} />
    </>
  );
}

function PlainBytes({ figure: { block, open } }: { readonly figure: QuicklistFigure }): ReactNode {
  const show = useExcerpt();
  const groups = block.cells.slice(-1).map(({ text }) => ({
    id: open.first,
    label: `[${formatCount(open.first)}]`,
    runs: [{ role: "data", bytes: text.head, omitted: text.length - text.head.length } as const],
    meaning: show(text),
  }));
  return <ByteStrip groups={groups} />;
}

function summarise({ window, fill, maxNodeBytes }: QuicklistFigure, t: Words): string {
  const most = fill < 0 ? formatBytes(maxNodeBytes) : t("list.entries", counted(fill));
  return t("list.summary", { ...counted(window.total), most });
}

function narrateList(figure: QuicklistFigure, who: string | undefined, t: Words): string {
  const { walk, counts, block, open } = figure;
  const events = [
    walk?.hops && t(`list.walked.${walk.from}`, { who, ...counted(walk.hops) }),
    counts.added > 0 && t("list.added", counted(counts.added)),
    counts.dropped > 0 && t("list.dropped", counted(counts.dropped)),
    counts.expanded > 0 && t("list.expanded", counted(counts.expanded)),
    counts.compressed > 0 && t("list.compressed", counted(counts.compressed)),
  ].filter((event) => typeof event === "string");
  const inside = who && narrateBlock(block, walk?.hops ? t("block.it", { command: who }) : who, t);
  const sentences = walk?.hops ? [events[0], inside, ...events.slice(1)] : [inside, ...events];
  const idle = open.plain ? "plain" : open.compressed ? "compressed" : "packed";
  return sentences.filter(Boolean).join(t("space")) || t(`list.idle.${idle}`);
}
