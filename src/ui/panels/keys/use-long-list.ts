import { useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useCallback, useRef, useState } from "react";

export const ROW_HEIGHT = 26;
/** Browsers cap an element's height, so a longer list slides through this many slots. */
const MAX_SLOTS = 20_000;
const EDGE_SLOTS = 100;
/** A scroll of more than this is a drag of the scrollbar. */
const JUMP_SLOTS = 40;

interface LongList {
  readonly height: number;
  readonly visible: readonly { readonly row: number; readonly top: number }[];
  readonly onScroll: () => void;
  readonly reveal: (row: number) => void;
}

/** Virtualises any number of rows. The wheel moves row by row, and the scrollbar spans them all. */
export function useLongList(scroller: RefObject<HTMLElement | null>, rows: number): LongList {
  const slots = Math.min(rows, MAX_SLOTS);
  const excess = rows - slots;
  const [slid, setSlid] = useState(0);
  const skipped = Math.min(slid, excess);
  const lastTop = useRef(0);
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing here is memoised from it.
  const virtualizer = useVirtualizer({
    count: slots,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });

  const place = useCallback((element: HTMLElement, skip: number, top: number) => {
    setSlid(skip);
    element.scrollTop = top;
    lastTop.current = element.scrollTop;
  }, []);

  const onScroll = (): void => {
    const element = scroller.current;
    if (!element) return;
    const top = element.scrollTop;
    const range = element.scrollHeight - element.clientHeight;
    const moved = Math.abs(top - lastTop.current);
    lastTop.current = top;
    if (excess === 0 || moved === 0) return;
    if (moved > JUMP_SLOTS * ROW_HEIGHT) {
      setSlid(Math.round((top / range) * excess));
      return;
    }
    const edge = EDGE_SLOTS * ROW_HEIGHT;
    let slide = 0;
    if (top < edge) slide = -Math.min(skipped, EDGE_SLOTS);
    if (top > range - edge) slide = Math.min(excess - skipped, EDGE_SLOTS);
    if (slide !== 0) place(element, skipped + slide, top - slide * ROW_HEIGHT);
  };

  const reveal = (row: number): void => {
    const element = scroller.current;
    if (!element) return;
    const inSlots = row >= skipped && row < skipped + slots;
    const skip = inSlots ? skipped : Math.round((row / (rows - 1)) * excess);
    const top = (row - skip) * ROW_HEIGHT;
    const lowest = top + ROW_HEIGHT - element.clientHeight;
    place(element, skip, Math.max(lowest, Math.min(top, element.scrollTop)));
  };

  const visible = virtualizer
    .getVirtualItems()
    .map(({ index, start }) => ({ row: skipped + index, top: start }));
  return { height: slots * ROW_HEIGHT, visible, onScroll, reveal };
}
