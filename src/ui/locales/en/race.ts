export const race = {
  diagram: "Sequence diagram",
  moves: "Moves so far",
  verdict: "Verdict",
  atFirst: "at the start",
  outside: "changed by the console or the clock",
  expires: "has a TTL",
  wrong: "stale",
  left: "L",
  right: "R",
  undo: "Undo",
  restart: "Restart",
  find: "Find a bad order",
  stop: "Stop searching",
  standing: {
    ready: "ready",
    optional: "optional",
    waiting: "waiting",
    done: "done",
    failed: "failed",
  },
  choose:
    "Who moves next? Click a name or a dotted arrow. Then keys 1 to {{last}} move too, and Backspace undoes.",
  failed: "Redis gave an error or no answer, so that request stopped where it was.",
  stuck: "Nobody can move: they wait for something outside the race. Restart puts its keys back.",
  playing:
    "Time is running, and so is any TTL. The other tabs show the traffic; this race moves only when you move it.",
  both: "Left: {{left}} Right: {{right}}",
  search: {
    running: "Running the race in one order after another: {{tried}} so far…",
    found: {
      long: "All {{tried}} possible orders were run. This is the worst ending, reached by {{alike}} of them, in its fewest moves.",
      short: "The worst ending, in {{alike}} of all {{tried}} orders.",
    },
    foundSoFar: {
      long: "The search stopped after {{tried}} orders. This is the worst ending, reached by {{alike}} of them.",
      short: "The worst ending, in {{alike}} of the first {{tried}} orders.",
    },
    none: {
      long: "No bad order exists for this cast, with one request each and no crashes: all {{tried}} possible orders were run.",
      short: "No bad order in all {{tried}} for this cast.",
    },
    noneSoFar: {
      long: "No bad order among the first {{tried}}. The search stops there, and there are more.",
      short: "No bad order among the first {{tried}}.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    race: typeof race;
  }
}
