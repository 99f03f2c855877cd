import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
} from "react";
import { useCloseGuard } from "./close-guard";
import type { LineEditor } from "./line-editor";
import type { Draft } from "./readline";

/** What a terminal that draws the field adds to it. */
export interface TerminalControl {
  selection(): string;
  clearSelection(): void;
  scrollPages(pages: number): void;
}

interface CommandFieldProps extends ComponentProps<"textarea"> {
  readonly fieldRef: RefObject<HTMLTextAreaElement | null>;
  readonly editor: LineEditor;
  readonly terminal?: TerminalControl;
  /** On the input line, Ctrl-A selects all as in any other field. */
  readonly native: boolean;
}

/** The key code that browsers report for a key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

function nameOf({ key, code, ctrlKey, altKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Ctrl with Alt is how Windows reports AltGr, which types a character.
  if (metaKey || (ctrlKey && altKey)) return "";
  if (shiftKey) return `Shift-${key}`;
  // On a keyboard without Latin letters, or with Option on a Mac, only the position says which key it is.
  const letter = /^[ -~]+$/.test(key) ? key : code.replace(/^Key/, "");
  const name = letter.length === 1 ? letter.toLowerCase() : letter;
  return ctrlKey ? `Ctrl-${name}` : altKey ? `Alt-${name}` : key;
}

function read({
  value,
  selectionStart,
  selectionEnd,
  selectionDirection,
}: HTMLTextAreaElement): Draft {
  return selectionDirection === "backward"
    ? { text: value, start: selectionEnd, end: selectionStart }
    : { text: value, start: selectionStart, end: selectionEnd };
}

/** Touches only what differs, since any write would end a composition. */
function write(element: HTMLTextAreaElement, { text, start, end }: Draft): void {
  if (element.value !== text) element.value = text;
  const shown = read(element);
  if (shown.start !== start || shown.end !== end) element.setSelectionRange(end, end);
}

/**
 * The text field behind both the input line and the terminal. The browser does the editing, so input
 * methods, phone keyboards and grapheme-wise cursor keys behave as they do anywhere else.
 */
export function CommandField({
  fieldRef,
  editor,
  terminal,
  native,
  ...rest
}: CommandFieldProps): ReactNode {
  // Not left to a render: the next event reads the field, and must find the editor's text there.
  useLayoutEffect(() => {
    const element = fieldRef.current;
    if (!element) return undefined;
    write(element, editor.store.getState().draft);
    return editor.store.subscribe(({ draft }) => write(element, draft));
  }, [fieldRef, editor]);

  // A phone's keyboard sends Enter, and text from its clipboard, with no key or paste event.
  useEffect(() => {
    const element = fieldRef.current;
    if (!element) return undefined;
    const onBeforeInput = (event: InputEvent): void => {
      const lines =
        event.inputType === "insertText" && event.data?.includes("\n") ? event.data : "";
      if (!lines && event.inputType !== "insertLineBreak") return;
      event.preventDefault();
      editor.edit(read(element));
      if (lines) editor.paste(lines);
      else editor.submit();
    };
    element.addEventListener("beforeinput", onBeforeInput);
    return (): void => element.removeEventListener("beforeinput", onBeforeInput);
  }, [fieldRef, editor]);

  useCloseGuard(fieldRef);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    // Safari ends a composition before it reports the Enter that confirmed it.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (event.nativeEvent.isComposing || event.keyCode === INPUT_METHOD_KEY) return;
    const shown = read(event.currentTarget);
    editor.edit(shown);
    const key = nameOf(event);
    const selected = shown.start !== shown.end || Boolean(terminal?.selection());
    if ((key === "Ctrl-c" && selected) || (key === "Ctrl-a" && native)) return;
    if (terminal && (event.key === "PageUp" || event.key === "PageDown")) {
      terminal.scrollPages(event.key === "PageUp" ? -1 : 1);
    } else if (!editor.press(key)) {
      return;
    }
    event.preventDefault();
  }

  return (
    <textarea
      ref={fieldRef}
      rows={1}
      autoCapitalize="off"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      enterKeyHint="send"
      onKeyDown={onKeyDown}
      onInput={({ currentTarget }) => editor.edit(read(currentTarget))}
      onSelect={({ currentTarget }) => editor.edit(read(currentTarget))}
      onPaste={(event) => {
        event.preventDefault();
        editor.edit(read(event.currentTarget));
        editor.paste(event.clipboardData.getData("text/plain"));
      }}
      onCopy={(event) => {
        const selection = terminal?.selection();
        if (!selection) return;
        event.preventDefault();
        event.clipboardData.setData("text/plain", selection);
        // So that a second Ctrl-C interrupts.
        terminal?.clearSelection();
      }}
      {...rest}
    />
  );
}
