import { createStore } from "zustand";
import { openQuote } from "../../../common/command-text";
import { splitBlock } from "../input/paste";
import { type Completions, completionsFor } from "../reference/assist";
import type { CommandIndex } from "../reference/command-index";
import type { History } from "./history";
import { applyKey, type Draft, draftOf, replaceSelection } from "./readline";

export interface EditorState {
  /** During a search, what is searched for. */
  readonly draft: Draft;
  readonly search?: {
    /** A place in the history, or its length before anything has matched. */
    readonly at: number;
    readonly match: string;
    readonly interrupted: Draft;
  };
  /** While Tab cycles through several. One step past the last gives `original` back. */
  readonly completion?: Completions & { readonly chosen: number; readonly original: Draft };
}

export interface EditorHost {
  readonly history: History;
  index(): CommandIndex | undefined;
  /** False, with the reason given, for more text than the console takes. */
  admits(length: number): boolean;
  submit(text: string): void;
  interrupt(typed: string): void;
  clear(): void;
}

const ACCEPT_SEARCH = /^(?:Escape|Tab|Arrow\w+|Home|End|Ctrl-[aebfnp])$/;

/**
 * The line being typed, with history, search and completion. A text field reports edits to it, and
 * either that field or the terminal draws it.
 */
export class LineEditor {
  readonly store;
  readonly #host: EditorHost;
  #killed = "";
  /** While browsing the history: its lines, then the unfinished one, with any edits made to them. */
  #browsing: { readonly lines: string[]; at: number } | undefined;

  constructor(host: EditorHost, text: string) {
    this.#host = host;
    this.store = createStore<EditorState>(() => ({ draft: draftOf(text) }));
  }

  /** The line that would run, or that a search interrupted. */
  get unfinished(): string {
    const { draft, search } = this.store.getState();
    return (search?.interrupted ?? draft).text;
  }

  /** The text field's content or selection changed. */
  edit(draft: Draft): void {
    const { draft: before, search } = this.store.getState();
    if (draft.text === before.text && draft.start === before.start && draft.end === before.end)
      return;
    this.store.setState({ draft, completion: undefined });
    if (search && draft.text !== before.text) this.#search(this.#host.history.lines.length);
  }

  /** Whole lines run at once. A part of a line, or of a quoted value, waits for the rest. */
  paste(pasted: string): void {
    if (!this.#host.admits(pasted.length)) return;
    const draft = replaceSelection(this.store.getState().draft, pasted.replace(/\r\n?/g, "\n"));
    this.edit(draft);
    if (!pasted.match(/[\r\n]/) || this.store.getState().search) return;
    const first = splitBlock(draft.text).commands.at(0) ?? "";
    const wasEmpty = draft.text.length <= pasted.length;
    if (wasEmpty || !openQuote(first)) this.submit();
  }

  submit(): void {
    const fruitless = this.store.getState().search?.match === "";
    this.#acceptSearch();
    const { text } = this.store.getState().draft;
    if (fruitless || !this.#host.admits(text.length)) return;
    this.#host.submit(text);
    this.#reset();
  }

  interrupt(): void {
    this.#host.interrupt(this.unfinished);
    this.#reset();
  }

  /** Acts on a key such as `Ctrl-r`. False leaves it to the text field and the browser. */
  press(key: string): boolean {
    const { search } = this.store.getState();
    if (search && (key === "Ctrl-g" || key === "Ctrl-c")) return this.#show(search.interrupted);
    if (search && ACCEPT_SEARCH.test(key)) {
      this.#acceptSearch();
      if (!key.startsWith("Ctrl-")) return true;
    }
    const { draft, completion } = this.store.getState();
    switch (key) {
      case "Enter":
        this.submit();
        return true;
      case "Ctrl-c":
        this.interrupt();
        return true;
      case "Ctrl-l":
        this.#host.clear();
        return true;
      case "Ctrl-r":
        this.#searchOlder();
        return true;
      case "Escape":
        return completion !== undefined && this.#show(completion.original);
      case "Tab":
        return draft.text.trim() !== "" && this.#complete();
      case "ArrowUp":
        return !draft.text.slice(0, draft.end).includes("\n") && this.recall(-1);
      case "ArrowDown":
        return !draft.text.includes("\n", draft.end) && this.recall(1);
      case "Ctrl-p":
      case "Ctrl-n":
        return this.recall(key === "Ctrl-p" ? -1 : 1);
    }
    const edited = applyKey(key, draft, this.#killed);
    if (!edited) return false;
    this.#killed = edited.killed;
    this.edit(edited.draft);
    return true;
  }

  recall(step: -1 | 1): true {
    const { lines: earlier } = this.#host.history;
    const browsing = (this.#browsing ??= { lines: [...earlier, ""], at: earlier.length });
    browsing.lines[browsing.at] = this.unfinished;
    browsing.at = Math.max(0, Math.min(browsing.lines.length - 1, browsing.at + step));
    const text = browsing.lines[browsing.at];
    // On its first line, so that the next press of Up goes on through the history.
    return this.#show(draftOf(text, step < 0 ? text.search(/\n|$/) : text.length));
  }

  /** What the word before the cursor could become. */
  completions({ draft, completion, search } = this.store.getState()): Completions {
    const index = this.#host.index();
    if (!index || search || draft.text.trim() === "") return { start: 0, candidates: [] };
    return completion ?? completionsFor(draft.text.slice(0, draft.end), index);
  }

  /** Takes one of the completions, and moves on to the next word. */
  choose(candidate: string): true {
    const { draft } = this.store.getState();
    const spaced = /^\s/.test(draft.text.slice(draft.end)) ? candidate : `${candidate} `;
    return this.#show(replaceSelection({ ...draft, start: this.completions().start }, spaced));
  }

  #complete(): true {
    const { draft: present, completion } = this.store.getState();
    const { start, candidates } = this.completions();
    if (candidates.length <= 1) return candidates.length === 0 || this.choose(candidates[0]);
    const original = completion?.original ?? present;
    const chosen = (completion?.chosen ?? -1) + 1;
    if (chosen === candidates.length) return this.#show(original);
    const draft = replaceSelection({ ...original, start }, candidates[chosen]);
    this.store.setState({ draft, completion: { start, candidates, chosen, original } });
    return true;
  }

  #searchOlder(): void {
    const { draft, search } = this.store.getState();
    if (search) {
      this.#search(search.at);
      return;
    }
    const at = this.#host.history.lines.length;
    const started = { at, match: "", interrupted: draft };
    this.store.setState({ draft: draftOf(""), search: started }, true);
  }

  #search(before: number): void {
    const { draft, search } = this.store.getState();
    const { history } = this.#host;
    const at = history.search(draft.text, before);
    // The oldest match stays on show when there is none older.
    if (!search || (at < 0 && before < history.lines.length)) return;
    const found = at < 0 ? { at: before, match: "" } : { at, match: history.lines[at] };
    this.store.setState({ search: { ...search, ...found } });
  }

  /** Without a match, the interrupted line comes back. */
  #acceptSearch(): void {
    const { search } = this.store.getState();
    if (search) this.#show(search.match ? draftOf(search.match) : search.interrupted);
  }

  #reset(): void {
    this.#browsing = undefined;
    this.#show(draftOf(""));
  }

  #show(draft: Draft): true {
    this.store.setState({ draft }, true);
    return true;
  }
}
