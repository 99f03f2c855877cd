import {
  ChevronLeft,
  ChevronRight,
  EyeOff,
  Maximize,
  NotebookText,
  Terminal,
  X,
} from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { Button } from "../kit/Button";
import { NotesWindow, openNotesWindow } from "./NotesWindow";
import styles from "./Presenter.module.css";
import { useClicker } from "./use-clicker";
import { fillScreen, useFullScreen, useSlide } from "./use-slide";

const PRESSES = [
  ["back", ChevronLeft],
  ["forward", ChevronRight],
  ["blank", EyeOff],
] as const;
const CONTROLS_LINGER_MS = 3000;

/** True at first, and for a while after the pointer has moved. */
function useAwake(): boolean {
  const [awake, setAwake] = useState(true);
  useEffect(() => {
    let timer = 0;
    const doze = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => setAwake(false), CONTROLS_LINGER_MS);
    };
    const wake = (): void => {
      setAwake(true);
      doze();
    };
    doze();
    addEventListener("pointermove", wake);
    return (): void => {
      clearTimeout(timer);
      removeEventListener("pointermove", wake);
    };
  }, []);
  return awake;
}

/** For when there is no full screen for Escape to leave. A menu or a maximised panel comes first. */
function useEscape(onEscape: () => void): void {
  const onKeyDown = useEffectEvent(({ key, defaultPrevented }: KeyboardEvent) => {
    const taken = defaultPrevented || document.querySelector(":popover-open, dialog[open]");
    if (key === "Escape" && !taken) onEscape();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener("keydown", listener);
    return (): void => removeEventListener("keydown", listener);
  }, []);
}

/** While it is mounted, the page is presented. */
export default function Presenter({ onEnd }: { readonly onEnd: () => void }): ReactNode {
  const { t } = useTranslation("present");
  const [since] = useState(Date.now);
  const [notes, setNotes] = useState<Window | null>();
  const { blank, press } = useClicker(notes ?? undefined);
  const awake = useAwake();
  const [keepsConsole, setKeepsConsole] = useState(false);
  useSlide(keepsConsole);
  useEscape(onEnd);
  // Opening a window takes a browser out of full screen, and so may moving one to the projector.
  const full = useFullScreen(() => notes === undefined && onEnd());

  const presses = PRESSES.map(([name, Icon]) => (
    <Button
      key={name}
      tone="quiet"
      aria-label={t(name)}
      title={t(name)}
      aria-pressed={name === "blank" ? blank : undefined}
      onClick={() => press(name)}
    >
      <Icon size="1.3em" />
    </Button>
  ));
  return createPortal(
    <>
      <section className={styles.controls} aria-label={t("controls")} data-awake={awake}>
        {presses}
        <Button
          tone="quiet"
          aria-pressed={keepsConsole}
          onClick={() => setKeepsConsole(!keepsConsole)}
        >
          <Terminal size="1.2em" />
          {t("keepConsole")}
        </Button>
        <Button tone="quiet" onClick={() => (notes ? notes.focus() : setNotes(openNotesWindow()))}>
          <NotebookText size="1.2em" />
          {t("notes")}
        </Button>
        {!full && document.fullscreenEnabled && (
          <Button tone="quiet" onClick={fillScreen}>
            <Maximize size="1.2em" />
            {t("fullScreen")}
          </Button>
        )}
        <Button tone="quiet" onClick={onEnd}>
          <X size="1.2em" />
          {t("end")}
        </Button>
        {notes === null && <p role="alert">{t("blocked")}</p>}
      </section>
      {blank && (
        <button className={styles.blank} aria-label={t("unblank")} onClick={() => press("blank")} />
      )}
      {notes && (
        <NotesWindow opened={notes} since={since} onClosed={() => setNotes(undefined)}>
          {presses}
        </NotesWindow>
      )}
    </>,
    document.body,
  );
}
