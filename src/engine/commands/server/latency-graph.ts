import type { SpikeSeries } from "../../server/latency";

const COLUMNS = 80;
const ROWS = 4;
/** A bar's top cell, as it fills. */
const TIPS = "_o#";
const LEVELS = ROWS * TIPS.length;
const AGE_UNITS = Object.entries({ d: 86_400, h: 3600, m: 60 });

/** One bar for each spike, scaled between the lowest and the highest, over its age. Redis: sparkline.c. */
export function drawSpikes({ event, spikes, worstMs }: SpikeSeries, now: number): string {
  const durations = spikes.map(({ ms }) => ms);
  const [low, high] = [Math.min(...durations), Math.max(...durations)];
  const columns = spikes.map(({ ms, unixSeconds }) => {
    const level = Math.min(Math.floor(((ms - low) * LEVELS) / (high - low || 1)), LEVELS - 1);
    const bar = TIPS[level % TIPS.length] + "|".repeat(Math.floor(level / TIPS.length));
    return `${bar.padStart(ROWS)} ${formatAge(now - unixSeconds)}`;
  });
  const charts = [];
  while (columns.length > 0) charts.push(standUpright(columns.splice(0, COLUMNS)));
  const title = `${event} - high ${high} ms, low ${low} ms (all time high ${worstMs} ms)`;
  return `${title}\n${"-".repeat(COLUMNS)}\n${charts.join("\n")}`;
}

function formatAge(seconds: number): string {
  const [letter, length] = AGE_UNITS.find(([, unit]) => seconds >= unit) ?? ["s", 1];
  return `${Math.floor(seconds / length)}${letter}`;
}

function standUpright(columns: readonly string[]): string {
  const length = Math.max(...columns.map((column) => column.length));
  const rowAt = (row: number): string => columns.map((column) => column.at(row) ?? " ").join("");
  return Array.from({ length }, (_, row) => `${rowAt(row)}\n`).join("");
}
