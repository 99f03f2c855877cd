import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { PagesView, SaveView } from "../../../lab/views/persistence";
import { formatBytes, formatCount } from "../../kit/format";
import { useDark } from "../../kit/use-dark";
import { type Size, useSize } from "../../kit/use-size";
import { clearCanvas } from "../../kit/zoom";
import styles from "./PageGrid.module.css";

const LARGEST_CELL = 18;
const SMALLEST_CELL = 4;

/** The largest cells that hold all the pages, or else as many pages as can be told apart. */
function fit(pages: number, { width, height }: Size): Record<"cell" | "columns" | "count", number> {
  const room = (cell: number): number => Math.floor(width / cell) * Math.floor(height / cell);
  let cell = LARGEST_CELL;
  while (cell > SMALLEST_CELL && room(cell) < pages) cell--;
  return { cell, columns: Math.floor(width / cell), count: Math.min(pages, room(cell)) };
}

/** A copied page is a full square and a shared one a smaller one, so they differ in more than colour. */
function paint(canvas: HTMLCanvasElement, pages: PagesView, size: Size): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const { cell, columns, count } = fit(pages.shown, size);
  const theme = getComputedStyle(canvas);
  const square = (page: number, side: number): void => {
    const inset = Math.floor((cell - side) / 2);
    const [x, y] = [(page % columns) * cell, Math.floor(page / columns) * cell];
    context.fillRect(x + inset, y + inset, side, side);
  };
  clearCanvas(context, size);
  context.fillStyle = theme.getPropertyValue("--line-strong");
  for (let page = 0; page < count; page++) square(page, Math.floor(cell * 0.55));
  context.fillStyle = theme.getPropertyValue("--execute");
  for (const page of pages.copiedShown) if (page < count) square(page, cell - 1);
}

/** The memory that parent and child share after a fork. */
export function PageGrid({ save }: { readonly save: SaveView | undefined }): ReactNode {
  const { t } = useTranslation("persistence");
  const [ref, size] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = useDark();
  const pages = save?.pages;
  useLayoutEffect(() => {
    if (canvas.current && pages && size.width > 0) paint(canvas.current, pages, size);
  }, [pages, size, isDark]);
  if (!pages) return <p className={styles.none}>{t(save ? "pages.noFork" : "pages.none")}</p>;

  const { total, copied, copiedBytes } = pages;
  const { count } = fit(pages.shown, size);
  return (
    <div className={styles.pages}>
      <p>
        <span className={styles.shared}>
          {t("pages.shared", { n: formatCount(total - copied) })}
        </span>
        <span className={styles.copied}>
          {t("pages.copied", { n: formatCount(copied), size: formatBytes(copiedBytes) })}
        </span>
        {count < total && <small>{t("pages.shown", { n: formatCount(count) })}</small>}
      </p>
      <div ref={ref}>
        <canvas ref={canvas} aria-hidden style={size} />
      </div>
    </div>
  );
}
