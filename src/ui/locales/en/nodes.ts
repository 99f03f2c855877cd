export const nodes = {
  focus: "The node that this panel shows",
  consoleNode: "Node of {{name}}",
  roles: { master: "master", replica: "replica", sentinel: "Sentinel" },
  states: { paused: "paused", down: "down" },
  keys_one: "{{keys}} key",
  keys_other: "{{keys}} keys",
  noKeyspace:
    "A Sentinel holds no keys. All that it knows is in its redis.conf, under Persistence.",
  faults: {
    kill: "{{where}} killed",
    restart: "{{where}} started",
    pause: "{{where}} paused",
    resume: "{{where}} resumed",
    power: "Power cut: {{where}}",
    partition: "Partition: {{where}}",
    delay: "Delay: {{where}}",
    bandwidth: "Limited bandwidth: {{where}}",
    reset: "Connections reset: {{where}}",
    heal: "Network healed",
    rest: "the rest",
  },
  roster: {
    title: "Nodes",
    add: { master: "Add a master", replica: "Add a replica", sentinel: "Add a Sentinel" },
    full: "There is no room for another node. Remove one, or delete some keys.",
    remove: "Remove…",
    removeNode: "Remove {{name}}…",
    warning:
      "This switches {{name}} off and deletes its disk. Undo takes every node back to this moment.",
    confirm: "Remove {{name}}",
    mustStay: {
      last: "{{name}} is the last node that can hold data, so it stays. Reset empties it.",
      slots:
        "{{name}} still serves slots, and their keys would be lost. Move the slots, or fail over to a replica, first.",
    },
  },
  files: {
    open: "Open",
    openAbout:
      "Files open in the sandbox of one server. Here, paste commands into the console instead.",
    toSingle: "Go to one server",
    download: "Download",
    downloadAbout: "A zip with a folder for each node: its settings, a fresh dump.rdb and its AOF",
  },
};

declare module "i18next" {
  interface Catalogues {
    nodes: typeof nodes;
  }
}
