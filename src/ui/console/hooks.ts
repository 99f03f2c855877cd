import { useCallback, useMemo, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { useScenarioText } from "../kit/scenario-text";
import { useLab } from "../session/context";
import type { Client } from "./client/client";
import type { Appearance } from "./client/spans";
import type { ClientState } from "./client/state";
import type { Tab } from "./dock";

/** In a long paste or a repeat, drawing every frame would leave little time for the commands. */
const BUSY_REDRAW_MS = 150;

/** A client's state, rendered at most once a frame however many replies arrive in between. */
export function useClientState({ store }: Client): ClientState {
  const subscribe = useCallback(
    (notify: () => void) => {
      let frame = 0;
      let drawnAt = 0;
      const onFrame = (now: number): void => {
        const tooSoon = store.getState().busy && now - drawnAt < BUSY_REDRAW_MS;
        frame = tooSoon ? requestAnimationFrame(onFrame) : 0;
        if (tooSoon) return;
        drawnAt = now;
        notify();
      };
      const unsubscribe = store.subscribe((state, before) => {
        // xterm waits for a frame of its own, so the reply that ends a wait is handed over at once.
        if (before.busy && !state.busy) notify();
        frame ||= requestAnimationFrame(onFrame);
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
