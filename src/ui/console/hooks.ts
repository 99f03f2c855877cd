import { useCallback, useMemo, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import type { StoreApi } from "zustand";
import { useScenarioText } from "../kit/scenario-text";
import { useLab } from "../session/context";
import type { Appearance } from "./client/spans";
import type { Tab } from "./dock";

/** A store's state, rendered at most once a frame however many replies arrive in between. */
export function usePerFrame<State>(store: StoreApi<State>): State {
  const subscribe = useCallback(
    (notify: () => void) => {
      let frame = 0;
      const unsubscribe = store.subscribe(() => {
        frame ||= requestAnimationFrame(() => {
          frame = 0;
          notify();
        });
      });
      return (): void => {
        unsubscribe();
        cancelAnimationFrame(frame);
      };
    },
    [store],
  );
  return useSyncExternalStore(subscribe, store.getState);
}

export function useAppearance(): Appearance {
  const { t } = useTranslation("console");
  const escapeBytes = useLab((state) => state.escapeBytes);
  return useMemo(() => ({ t, escapeBytes }), [t, escapeBytes]);
}

/** "client 2", or the variant's title where two run side by side. */
export function useTitle({ side, number }: Tab): string {
  const { t } = useTranslation("console");
  const variants = useLab((state) => state.setup?.variants);
  const text = useScenarioText();
  if (!variants || variants.length < 2) return t("dock.client", { number });
  return text.variant(variants[side]).title + (number > 1 ? ` · ${number}` : "");
}
