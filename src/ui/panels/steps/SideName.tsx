import type { ReactNode } from "react";
import { useScenarioText } from "../../kit/scenario-text";
import { useLab } from "../../session/context";
import { useWords } from "./words";

/** Opens a caption with the variant that it is about, when there are two. */
export function SideName({ side }: { readonly side: number }): ReactNode {
  const variants = useLab((state) => state.setup?.variants);
  const text = useScenarioText();
  const { t } = useWords();
  if (!variants || variants.length <= Math.max(1, side)) return null;
  return <strong>{t("sideName", { name: text.variant(variants[side]).title })}</strong>;
}
