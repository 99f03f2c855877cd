// The only module that loads xterm. The input line never asks for it.
import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import "@xterm/xterm/css/xterm.css";
import { KEPT_ROWS } from "../client/transcript";
import type { TerminalControl } from "../editor/CommandField";
import { COLOURS } from "../palette";
import { cellWidths } from "./cells";
import { type Picture, Screen } from "./screen";

/** A resize writes the whole transcript again, so it waits for a pause in the dragging. */
const RESIZE_DELAY_MS = 50;

/**
 * xterm draws, scrolls and selects. Keys go to the console's own field, which is kept unseen under
 * the cursor so that an input method's candidates appear there.
 */
export class TerminalView implements TerminalControl {
  readonly #terminal = new Terminal({
    allowProposedApi: true,
    lineHeight: 1.15,
    scrollback: KEPT_ROWS * 2,
    theme: {
      background: "#00000000",
      foreground: COLOURS.text,
      selectionBackground: "#62b4ec55",
      selectionInactiveBackground: "#62b4ec55",
    },
  });
  readonly #fit = new FitAddon();
  readonly #screen = new Screen(this.#terminal);
  readonly #box: HTMLElement;
  readonly #field: HTMLTextAreaElement;
  readonly #observer: ResizeObserver;
  #resizeTimer = 0;
  #picture: Picture | undefined;
  #stale = false;
  #painting = false;

  constructor(box: HTMLElement, field: HTMLTextAreaElement, paste: (text: string) => void) {
    this.#box = box;
    this.#field = field;
    const terminal = this.#terminal;
    terminal.unicode.register(cellWidths);
    terminal.unicode.activeVersion = cellWidths.version;
    terminal.loadAddon(this.#fit);
    terminal.open(box);
    this.#resize();

    // xterm's own field keeps the focus only for the context menu's Copy and Paste.
    terminal.textarea?.setAttribute("tabindex", "-1");
    terminal.onData(paste);
    terminal.attachCustomKeyEventHandler((event) => {
      if (event.type === "keydown") field.focus();
      return false;
    });
    this.#observer = new ResizeObserver(() => {
      clearTimeout(this.#resizeTimer);
      this.#resizeTimer = window.setTimeout(() => this.#resize(), RESIZE_DELAY_MS);
    });
    this.#observer.observe(box);
  }

  show(picture: Picture): void {
    const before = this.#picture;
    this.#picture = picture;
    if (before && picture.live.draft !== before.live.draft) {
      this.#terminal.scrollToBottom();
      // A forgotten selection would turn the next Ctrl-C into a copy.
      this.#terminal.clearSelection();
    }
    void this.#paint();
  }

  selection(): string {
    return this.#terminal.getSelection();
  }

  clearSelection(): void {
    this.#terminal.clearSelection();
  }

  scrollPages(pages: number): void {
    this.#terminal.scrollPages(pages);
  }

  dispose(): void {
    this.#picture = undefined;
    clearTimeout(this.#resizeTimer);
    this.#observer.disconnect();
    this.#terminal.dispose();
    this.#field.style.translate = "";
  }

  #resize(): void {
    if (this.#box.clientWidth === 0) return;
    const { fontFamily, fontSize } = getComputedStyle(this.#box);
    this.#terminal.options = { fontFamily, fontSize: parseFloat(fontSize) };
    this.#fit.fit();
    void this.#paint();
  }

  /** One write at a time, always of the latest picture, so that a flood cannot pile up in xterm. */
  async #paint(): Promise<void> {
    this.#stale = true;
    if (this.#painting) return;
    this.#painting = true;
    while (this.#stale && this.#picture) {
      this.#stale = false;
      const { row, column } = await this.#screen.paint(this.#picture);
      this.#placeField(this.#terminal.buffer.active.cursorY + row, column);
    }
    this.#painting = false;
  }

  #placeField(row: number, column: number): void {
    // Read from the style that xterm set, since measuring would force a layout on every frame.
    const screen = this.#box.querySelector<HTMLElement>(".xterm-screen");
    if (!screen) return;
    const x = (parseFloat(screen.style.width) * column) / this.#terminal.cols;
    const y = (parseFloat(screen.style.height) * row) / this.#terminal.rows;
    this.#field.style.translate = `${x}px ${y}px`;
  }
}
