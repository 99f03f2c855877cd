import type { TFunction } from "i18next";
import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { displayBytes } from "../../../common/display";
import type { BloomQuery, FilterView } from "../../../lab/views/bloom";
import type { Excerpt } from "../../../lab/views/steps";
import { useLab } from "../../session/context";

const NAME_LETTERS = 28;

export interface FilterProps {
  readonly filter: FilterView;
  readonly ask: (change: Partial<BloomQuery>) => void;
}

export interface BloomWords {
  readonly t: TFunction<"bloom">;
  readonly show: (excerpt: Excerpt) => string;
}

export function useBloomWords(): BloomWords {
  const { t } = useTranslation("bloom");
  const escape = useLab((state) => state.escapeBytes);
  return useMemo(() => {
    const show = ({ head }: Excerpt): string => {
      const letters = Array.from(displayBytes(head, escape) || '""');
      return letters.slice(0, NAME_LETTERS).join("") + (letters.length > NAME_LETTERS ? "…" : "");
    };
    return { t, show };
  }, [t, escape]);
}

/** `83%`, `0.97%`, `0.0012%`, and below that only a bound. */
export function formatFineShare(share: number): string {
  if (share > 0 && share < 1e-6) return "< 0.0001%";
  return `${Number((100 * share).toPrecision(share > 0.99 ? 3 : 2))}%`;
}

export function totalOf({ parts }: FilterView, field: "bits" | "capacity"): number {
  return parts.reduce((sum, part) => sum + part[field], 0);
}

/** What the filter was made to keep to: a scaling one starts at half of that. */
export function targetOf({ kind, parts }: FilterView): number {
  return parts[0].errorRate * (kind === "scaling" ? 2 : 1);
}

export function measuredRate({ rate: { points, trials } }: FilterView): number {
  return points[points.length - 1].passed / trials;
}
