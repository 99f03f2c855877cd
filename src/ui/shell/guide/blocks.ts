// What a guide is made of.
import type { Action } from "../../../lab/protocol";
import type { PlaceChange } from "../routing/place-context";

/** A button. It goes to a place, then acts on the transport, then types into the console. */
export interface Invitation {
  readonly kind: "invite";
  readonly text: string;
  readonly primary?: boolean;
  readonly go?: PlaceChange;
  /** Puts back the knobs that `go` does not name, so that no earlier step can spoil this one. */
  readonly resetsKnobs?: boolean;
  readonly act?: readonly Action[];
  readonly run?: string;
}

export type Block =
  /** `try` sets the reader a task; `note` is an aside, such as how later versions differ. */
  | { readonly kind: "say" | "try" | "note"; readonly text: string }
  | { readonly kind: "command"; readonly run: string }
  /** One function of the application's code. */
  | { readonly kind: "code"; readonly name: string }
  | Invitation;

export interface Step {
  readonly id: string;
  readonly blocks: readonly Block[];
}

const say = (text: string): Block => ({ kind: "say", text });
export const command = (run: string): Block => ({ kind: "command", run });
export const code = (name: string): Block => ({ kind: "code", name });
export const invite = (text: string, effect: Omit<Invitation, "kind" | "text">): Block => ({
  kind: "invite",
  text,
  ...effect,
});
export const step = (id: string, ...blocks: Block[]): Step => ({ id, blocks });
export const playAt = (speed: number): Action[] => [{ type: "speed", speed }, { type: "play" }];

/** Makes invitations that play a clean run from its start, on `panel` unless they name another. */
export const replayOn =
  (panel: string) =>
  (text: string, speed: number, go: PlaceChange, primary = true): Block => {
    const act: Action[] = [{ type: "speed", speed }, { type: "startOver" }];
    return invite(text, {
      primary,
      resetsKnobs: true,
      go: { beside: undefined, panel, ...go },
      act,
    });
  };

export const BODY = say("body");
export const THEN = say("then");
export const TRY: Block = { kind: "try", text: "try" };
export const NOTE: Block = { kind: "note", text: "note" };
