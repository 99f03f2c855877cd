// Which keys that are pressed in a figure are its own, and which the page's. Ask once it has handled them.

const CLICKER_KEYS = ["PageUp", "PageDown"];
const MOVING_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", " "];
const FIELDS = "input, textarea, select";
const PRESSED_BY_SPACE = "button, summary";

export function isFiguresKey(event: KeyboardEvent): boolean {
  // A presenter who has typed a command must still be able to click on.
  if (CLICKER_KEYS.includes(event.key)) return false;
  const target = event.composedPath()[0] as Element;
  if (event.defaultPrevented || target.matches(FIELDS)) return true;
  return event.key === " " && target.matches(PRESSED_BY_SPACE);
}

export function isSlideKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return false;
  return [...CLICKER_KEYS, ...MOVING_KEYS].includes(event.key) && !isFiguresKey(event);
}

/** A page's shortcuts spare its own fields, but cannot see one that is in a shadow tree. */
export function keepKeysIn(root: ShadowRoot): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      if (isFiguresKey(event as KeyboardEvent)) event.stopPropagation();
    });
  }
}
