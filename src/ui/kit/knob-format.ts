import { useTranslation } from "react-i18next";
import { MICROSECOND, MILLISECOND, SECOND } from "../../common/time";
import type { KnobInfo } from "../../lab/protocol";
import { useLab } from "../session/context";
import { formatBytes, formatCompact, formatCount, formatDuration } from "./format";
import { useWordsOf } from "./scenario-text";

type Unit = NonNullable<KnobInfo["unit"]>;

export const UNIT_SYMBOLS: Readonly<Record<Unit, string>> = {
  bytes: "B",
  microseconds: "µs",
  milliseconds: "ms",
  seconds: "s",
  percent: "%",
  perSecond: "/s",
};

const FORMATS: Readonly<Record<Unit, (value: number) => string>> = {
  bytes: formatBytes,
  microseconds: (value) => formatDuration(value * MICROSECOND),
  milliseconds: (value) => formatDuration(value * MILLISECOND),
  seconds: (value) => formatDuration(value * SECOND),
  percent: (value) => `${value}%`,
  perSecond: (value) => `${formatCompact(value)}/s`,
};

/** `50k`, but `8,192`. */
function formatExactly(count: number): string {
  return (count % 100 === 0 ? formatCompact : formatCount)(count);
}

/** A knob's value with its unit, or in the open scenario's words if it is a choice. */
export function useKnobFormat(): (knob: KnobInfo, value: number) => string {
  const { t } = useTranslation();
  const words = useWordsOf(useLab((state) => state.setup?.scenario));
  return ({ name, unit, choices }, value) => {
    if (!choices) return (unit ? FORMATS[unit] : formatExactly)(value);
    const chosen = choices[value];
    return words(`knobs.${name}.choices.${chosen}`, t(`controls.${chosen}`, chosen));
  };
}
