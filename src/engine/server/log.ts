import type { Role } from "./server";

export const LOG_LEVELS = ["debug", "verbose", "notice", "warning"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const LEVEL_MARKS = ".-*#";
const ROLE_MARKS = { master: "M", replica: "S", sentinel: "X" };
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const DAY_MS = 86_400_000;

/** A line as Redis writes it, in UTC: `7:M 03 Jan 2027 16:20:58.123 * Ready to accept connections`. */
export function formatLogLine(
  pid: number,
  unixMs: number,
  level: LogLevel,
  text: string,
  role: Role,
): string {
  return `${pid}:${ROLE_MARKS[role]} ${formatTime(unixMs)} ${LEVEL_MARKS[LOG_LEVELS.indexOf(level)]} ${text}`;
}

export function formatTime(unixMs: number): string {
  const ms = unixMs % DAY_MS;
  const clock = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map((part) => pad(part, 2));
  return `${formatDate(Math.floor(unixMs / DAY_MS))} ${clock.join(":")}.${pad(ms % 1000, 3)}`;
}

function formatDate(daysSince1970: number): string {
  let day = daysSince1970;
  for (let year = 1970; ; year++) {
    const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
    const lengths = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    for (const [month, length] of lengths.entries()) {
      if (day < length) return `${pad(day + 1, 2)} ${MONTHS[month]} ${year}`;
      day -= length;
    }
  }
}

function pad(value: number, digits: number): string {
  return String(Math.floor(value)).padStart(digits, "0");
}
