import { memo, type ReactNode, useLayoutEffect, useRef } from "react";
import type { Bytes } from "../../../common/bytes";
import { SLOT_COUNT } from "../../../common/key-slot";
import type { SlotsParams } from "../../../lab/views/slots";
import { nodeChannels } from "../../kit/node-colours";
import { rowsOf } from "./geometry";
import styles from "./SlotMap.module.css";

const WRONG = [226, 40, 40];
/** By the number of keys in a slot. */
const OPACITIES = [112, 175, 215, 255];
/** Tells empty neighbours apart, where there is no room for grid lines. */
const CHEQUER = 22;
const BELIEF_OPACITY = 150;

interface CellsProps extends SlotsParams {
  readonly marks: Bytes;
  /** Given for the cluster's map. */
  readonly keys?: Bytes;
  /** Given for a client's, which is held against it. */
  readonly truth?: Bytes;
}

/** One pixel for each slot, which the browser enlarges. Transparency lets either scheme show through. */
export const Cells = memo(function Cells(props: CellsProps): ReactNode {
  const { marks, keys, truth, first, count, columns } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const rows = rowsOf(props);
  useLayoutEffect(() => {
    const image = new ImageData(columns, rows);
    const { data } = image;
    for (let at = 0; at < count; at++) {
      const mark = marks.charCodeAt(first + at);
      if (mark === 0) continue;
      const isWrong = truth !== undefined && truth.charCodeAt(first + at) !== mark;
      const colour = isWrong ? WRONG : nodeChannels(mark - 1);
      const pixel = 4 * ((at % rows) * columns + Math.floor(at / rows));
      for (let channel = 0; channel < 3; channel++) data[pixel + channel] = colour[channel];
      const held = Math.min(keys?.charCodeAt(first + at) ?? 0, OPACITIES.length - 1);
      const chequer =
        held === 0 && count === SLOT_COUNT ? CHEQUER * ((at + Math.floor(at / rows)) % 2) : 0;
      data[pixel + 3] = keys ? OPACITIES[held] - chequer : isWrong ? 255 : BELIEF_OPACITY;
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [marks, keys, truth, first, count, columns, rows]);
  return <canvas ref={canvas} aria-hidden width={columns} height={rows} className={styles.cells} />;
});
