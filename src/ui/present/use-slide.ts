import { useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import "./slide.css";

/** The screen that slide.css is measured for. Any other gets the same picture, scaled. */
const SLIDE = { width: 1280, height: 720 };

/** Lays the page out for a room. Unless the console is kept, text that needs none takes its place. */
export function useSlide(keepsConsole: boolean): void {
  useLayoutEffect(() => {
    const root = document.documentElement;
    const fit = (): void => {
      const scale = Math.min(innerWidth / SLIDE.width, innerHeight / SLIDE.height);
      root.style.setProperty("--slide-scale", String(scale));
    };
    fit();
    root.setAttribute("data-presenting", keepsConsole ? "console" : "text");
    addEventListener("resize", fit);
    return (): void => {
      removeEventListener("resize", fit);
      root.removeAttribute("data-presenting");
    };
  }, [keepsConsole]);
}

/** Where the browser refuses, the window is presented as it is. */
export function fillScreen(): void {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

/** Fills the screen, and says whether it still does. */
export function useFullScreen(onLeave: () => void): boolean {
  const [full, setFull] = useState(false);
  const onChange = useEffectEvent(() => {
    setFull(document.fullscreenElement !== null);
    if (!document.fullscreenElement) onLeave();
  });
  useEffect(() => {
    const follow = (): void => onChange();
    document.addEventListener("fullscreenchange", follow);
    fillScreen();
    return (): void => {
      document.removeEventListener("fullscreenchange", follow);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, []);
  return full;
}
