export const replication = {
  ring: {
    label: "The master’s backlog as a ring, with each replica’s place on it",
    master: "master {{name}}",
    down: "{{name}} is down",
    offset: "bytes written",
    size: "backlog {{size}}",
    none: "no backlog yet",
    kept: "kept",
    lacking: "{{name}} lacks",
    sinceFork: "since the fork",
    gone: "{{name}} needs it, but it is gone",
    secondId: "second id",
    upTo: "up to {{offset}}",
  },
  phase: {
    streaming: "following",
    handshake: "handshake",
    snapshot: "full sync",
    resumable: "can resume",
    orphaned: "master down",
    stranded: "cannot resume",
    forked: "a master now",
    down: "down",
  },
  wire: {
    streaming: "writes →",
    handshake: "handshake",
    snapshot: "RDB →",
    resumable: "link down",
    orphaned: "link down",
    stranded: "link down",
    forked: "no link",
    down: "no link",
    via: "from {{via}} →",
    waiting: "{{n}} in WAIT",
  },
  card: {
    keys: "{{n, noun(singular: key)}}",
    behind: "{{bytes}} behind",
    dead: "{{n}} expired, waiting for DEL",
  },
  talk: {
    label: "The latest handshake of {{name}}",
    title: "latest handshake",
    loaded: "RDB, loaded in {{time}}",
    dialling: "No answer yet. It will ask:",
    "unknown-id": "the master does not know this id",
    diverged: "that is past the fork",
    oldest: "oldest byte kept: {{offset}}",
  },
  stream: { title: "newest in the backlog", applied: "applied" },
  chart: {
    label: "How far the replica is behind, against what the backlog holds, over time",
    behind: "bytes that {{name}} lacks",
    held: "bytes in the backlog",
    phase: {
      streaming: "following",
      handshake: "",
      snapshot: "RDB",
      resumable: "cut off",
      orphaned: "down",
      stranded: "too late",
      forked: "forked",
      down: "down",
    },
  },
  cues: {
    cut: {
      title: "Cut",
      about: "Cut the first replica off, for as long as this variant’s outage.",
    },
    promote: {
      title: "Promote",
      about: "Send REPLICAOF NO ONE to the first replica, then point the others at it.",
    },
    failover: { title: "FAILOVER", about: "Ask the master to swap roles with a replica." },
  },
  both: "Left: {{left}} Right: {{right}}",
  caption: {
    alone: {
      long: "{{master}} has no replica. Send REPLICAOF to another node to make it one.",
      short: "{{master}} has no replica.",
    },
    handshake: {
      long: "{{name}} introduces itself, then says with PSYNC which id and offset it has reached.",
      short: "{{name}} is in the handshake.",
    },
    first: {
      long: "{{name}} has nothing in common with {{master}}, which forks and sends it all the data. New writes wait in the backlog.",
      short: "{{name}} gets its first snapshot.",
    },
    streaming: {
      long: "{{master}} answers its clients first, and then sends each write on. {{name}} is {{behind}} behind.",
      short: "{{name}} follows, {{behind}} behind.",
    },
    inStep: {
      long: "{{master}} answers its clients first, and then sends each write on. {{name}} has them all.",
      short: "{{name}} has every write.",
    },
    waiting: {
      long: "WAIT holds a client until {{name}} has acknowledged its write. That costs a round trip.",
      short: "WAIT holds clients for {{name}}’s ACK.",
    },
    waitingInVain: {
      long: "No ACK can come from {{name}}, so WAIT times out and answers 0. It does not undo the write.",
      short: "WAIT times out.",
    },
    resumable: {
      long: "{{name}} is cut off and serves old data. The {{behind}} that it has missed are all still in the backlog.",
      short: "the backlog has the {{behind}} that {{name}} lacks.",
    },
    lapped: {
      long: "{{master}} has gone round the ring and overwritten what {{name}} needs next. Only a full sync can help now.",
      short: "what {{name}} needs has been overwritten.",
    },
    strange: {
      long: "{{name}} has writes from a history that is not {{master}}’s, so its offset means nothing there.",
      short: "{{name}} has another history.",
    },
    resumed: {
      long: "The id matched and the offset was in the backlog, so {{name}} needed only the {{missed}} that it had missed.",
      short: "{{name}} resumed with {{missed}}.",
    },
    overwritten: {
      long: "{{name}} asked for bytes that the backlog no longer holds, so {{master}} forks and sends all {{snapshot}} again.",
      short: "{{name}} gets all {{snapshot}} again.",
    },
    "unknown-id": {
      long: "{{master}} does not know the id that {{name}} asked for. However little it missed, it gets all {{snapshot}} again.",
      short: "the id is unknown, so {{name}} gets all {{snapshot}}.",
    },
    diverged: {
      long: "{{name}} took writes after the two histories forked. A full sync replaces its data, and those writes are lost.",
      short: "{{name}} diverged, and loses its last writes.",
    },
    reloaded: {
      long: "{{name}} dropped its data, loaded {{snapshot}} of snapshot, and follows again.",
      short: "{{name}} had to load {{snapshot}}.",
    },
    orphaned: {
      long: "{{master}} is down. {{name}} serves old data and keeps calling: no replica promotes itself.",
      short: "{{master}} is down.",
    },
    forked: {
      long: "{{name}} is a master too, with an id of its own. From here on the two histories differ.",
      short: "{{name}} is a master too.",
    },
    down: {
      long: "{{name}} is down. {{master}} takes writes as before.",
      short: "{{name}} is down.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    replication: typeof replication;
  }
}
