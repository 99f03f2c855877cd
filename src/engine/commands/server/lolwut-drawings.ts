import { cos, sin } from "../../../common/maths";
import type { Random } from "../../../common/random";

const EMPTY_BRAILLE = 0x2800;
/** The bit for each dot of a braille cell, which is two dots wide and four high. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const MARGIN_DOTS = 2;

/** A grid of squares that falls further out of order with each row. */
export function drawFallingSquares(
  random: Random,
  columns: number,
  across: number,
  down: number,
): string {
  const margin = columns > MARGIN_DOTS ? MARGIN_DOTS : 0;
  const side = (2 * columns - 2 * margin) / across;
  const rows = Math.ceil(Math.floor(side * down + 2 * margin) / 4);
  const cells = Array.from({ length: rows }, () => new Uint16Array(columns).fill(EMPTY_BRAILLE));
  const plot = (x: number, y: number): void => {
    if (x < 0 || y < 0 || x >> 1 >= columns || y >> 2 >= rows) return;
    cells[y >> 2][x >> 1] |= DOT_BITS[2 * (y & 3) + (x & 1)];
  };
  for (let square = 0; square < across * down; square++) {
    const row = Math.floor(square / across);
    const stray = (): number => (row < 2 ? 0 : ((2 * random.fraction() - 1) * row) / down);
    const [x, y] = [square % across, row].map((at) => margin + side * (at + 0.5 + stray() / 3));
    const tilt = stray();
    let [dx, dy] = [cos(tilt), sin(tilt)];
    for (let edge = 0; edge < 4; edge++, [dx, dy] = [-dy, dx]) {
      for (let along = -side / 2; along < side / 2; along++) {
        plot(
          Math.round(x + along * dx + (side / 2) * dy),
          Math.round(y + along * dy - (side / 2) * dx),
        );
      }
    }
  }
  return cells.map((row) => `${String.fromCharCode(...row)}\n`).join("");
}

/** Three ranks of towers, the nearest darkest and with lit windows. Shades stand in for colours. */
export function drawSkyline(random: Random, columns: number, rows: number): string {
  const cells = Array.from({ length: rows }, () => new Array<string>(columns).fill(" "));
  for (const [rank, shade] of ["░", "▒", "█"].entries()) {
    for (let left = -random.below(8); left < columns; left += random.below(3 + 3 * rank)) {
      const width = 7 + 2 * random.below(4);
      const top = Math.floor(rows * (0.05 + 0.2 * rank + 0.35 * random.fraction()));
      for (let y = top; y < rows; y++) {
        for (let x = Math.max(left, 0); x < Math.min(left + width, columns); x++) {
          const isWindow = shade === "█" && (x - left) % 2 === 1 && (y - top) % 2 === 1;
          cells[y][x] = isWindow && random.below(3) > 0 ? "░" : shade;
        }
      }
      left += width;
    }
  }
  return cells.map((row) => `${row.join("")}\n`).join("");
}
