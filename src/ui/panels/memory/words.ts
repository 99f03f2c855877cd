import type { TFunction } from "i18next";
import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Tile } from "../../../lab/views/memory/tiles";
import type { Excerpt } from "../../../lab/views/steps";
import { counted, formatCount } from "../../kit/format";
import { useExcerpt } from "../../kit/use-excerpt";

export const PARTS = ["names", "values", "overhead"] as const;

export interface MemoryWords {
  readonly t: TFunction<"memory">;
  readonly show: (excerpt: Excerpt) => string;
  /** `from` leaves out the bytes that an enclosing tile shows. */
  readonly nameOf: (tile: Tile, from?: number) => string;
  /** How many keys it has, or for one key its type and length. */
  readonly contentOf: (tile: Tile) => string;
}

export function weightOf({ names, values, overhead }: Tile): number {
  return names + values + overhead;
}

/** The same from one survey to the next. */
export function idOf({ kind, address, name }: Tile): string {
  return JSON.stringify([kind, address.db, kind === "key" ? name : address.path]);
}

export function useMemoryWords(): MemoryWords {
  const { t } = useTranslation("memory");
  const show = useExcerpt();
  return useMemo(() => {
    const nameOf = ({ kind, name, address }: Tile, from = 0): string => {
      if (kind === "databases" || kind === "rest") return t(kind);
      if (kind === "database") return `db${address.db}`;
      const skipped = from < name.head.length ? from : 0;
      const text = show({ head: name.head.slice(skipped), length: name.length - skipped });
      return kind === "prefix" ? `${text}…` : text;
    };
    const contentOf = ({ kind, keys, type, length = 0 }: Tile): string => {
      if (kind !== "key") return t("keys", counted(keys));
      return type === "string"
        ? t("stringOf", { n: formatCount(length) })
        : t("elements", { type, ...counted(length) });
    };
    return { t, show, nameOf, contentOf };
  }, [t, show]);
}
