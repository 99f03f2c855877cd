// The element as a page's script sees it. It imports nothing, since it is published as it stands.

export interface CommandResult {
  readonly command: string;
  /** As redis-cli prints it. Empty while the command is blocked. */
  readonly reply: string;
}

export interface ChallengePassed {
  readonly lesson: string;
  /** The step's id. */
  readonly step: string;
}

/** Each one bubbles. */
export interface RedisLabEventMap {
  /** The figure is set up: once it has come into view, and again after a reset. */
  "redis-lab-ready": CustomEvent<null>;
  /** A command in its console has been answered, whoever typed it. */
  "redis-lab-command": CustomEvent<CommandResult>;
  "redis-lab-play": CustomEvent<null>;
  "redis-lab-pause": CustomEvent<null>;
  "redis-lab-passed": CustomEvent<ChallengePassed>;
  /** It shows this message in place of the figure. */
  "redis-lab-error": CustomEvent<{ readonly message: string }>;
}

/**
 * Each method starts the figure if it has not started, even out of view. It rejects, with the message
 * that the figure shows, if the figure cannot start.
 */
export interface RedisLabElement extends HTMLElement {
  /** Types one command into the console, and gives the reply as redis-cli prints it. */
  run(command: string): Promise<string>;
  /** A scenario plays only while the figure, or another of its world, is in view. */
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Back to what the attributes and the transcript set up, for the whole of its world. */
  reset(): Promise<void>;
  /** The address of this very moment in the full lab. */
  link(): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "redis-lab": RedisLabElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's own
  interface GlobalEventHandlersEventMap extends RedisLabEventMap {}
}
