import type { TFunction } from "i18next";
import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { ValueWindow } from "../../../lab/views/key-value";
import type { KeysQuery, KeysView } from "../../../lab/views/keys";
import type { Excerpt } from "../../../lab/views/steps";
import { formatCount } from "../../kit/format";
import { useExcerpt } from "../../kit/use-excerpt";

export interface KeysProps {
  readonly view: KeysView;
  readonly query: KeysQuery;
  readonly ask: (change: Partial<KeysQuery>) => void;
}

export interface FigureProps<Figure> {
  readonly figure: Figure;
  readonly value: ValueWindow;
}

/** What to forget on turning to another key. */
export const FRESH_VALUE = { valueStart: undefined, reading: undefined };

export interface KeyWords {
  readonly t: TFunction<"keys">;
  readonly show: (excerpt: Excerpt) => string;
}

export function useKeyWords(): KeyWords {
  const { t } = useTranslation("keys");
  const show = useExcerpt();
  return useMemo(() => ({ t, show }), [t, show]);
}

/** `8.4 s`, `4:59`, `1:00:00`, `12 d`: always fine enough to be seen counting down within a day. */
export function formatTtl(ms: number): string {
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.ceil(ms / 1000);
  if (seconds >= 86_400) return `${formatCount(seconds / 86_400)} d`;
  return new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^(00:)?0?/, "");
}
