export const topology = {
  figure: "The machines, and the messages between them",
  inspector: "Details",
  close: "Close",
  repair: "Repair all",
  hint: "Click a machine to break it, or a dot to read it. Trips are drawn far slower than they are.",
  terrain: "Links in this world: {{effects}}",
  company: "On its side:",
  talks: "Its latest messages",
  roles: { master: "master", replica: "replica", sentinel: "Sentinel", client: "client" },
  conditions: { up: "running", paused: "paused", killed: "stopped", off: "no power" },
  links: {
    connect: "link down",
    connecting: "link down",
    handshake: "handshake",
    sync: "full sync",
    connected: "link up",
  },
  purposes: {
    client: "client",
    replication: "replication",
    sentinel: "Sentinel",
    bus: "cluster bus",
  },
  fates: { stalled: "stuck" },
  detail: {
    keys_one: "1 key",
    keys_other: "{{keys}} keys",
    lag: "{{size}} behind",
    slots: "{{slots, noun(singular: slot)}}",
    sentinel: "names {{master}}",
  },
  facts: {
    follows: "replica of {{master}}, {{link}}",
    offset: "offset {{offset}}",
    epoch: "epoch {{epoch}}",
    suspected: "{{word}} to {{by}}",
  },
  letter: {
    gone: "This message is no longer in the record.",
    flying: "{{size}}, sent at {{at}}. It will take {{trip}}.",
    delivered: "{{size}}, sent at {{at}}. It took {{trip}}.",
    stalled: "{{size}}, sent at {{at}}. It cannot get through, and TCP keeps trying.",
    lost: "{{size}}, sent at {{at}}. It never arrived.",
  },
  faults: {
    rest: "the rest",
    kill: {
      button: "Kill",
      about: "kill -9. The kernel resets its connections, so the others know at once.",
      short: "{{a}} killed",
    },
    power: {
      button: "Power cut",
      about: "The machine goes silent, and loses what was not synced to disk.",
      short: "{{a}} off",
    },
    pause: {
      button: "Freeze",
      about: "SIGSTOP. Its connections stay open, and nothing answers.",
      short: "{{a}} paused",
    },
    resume: {
      button: "Resume",
      about: "It goes on, and believes what it believed before.",
      short: "{{a}} resumed",
    },
    restart: {
      button: "Restart",
      about: "A new process, with only what is on its disk.",
      short: "{{a}} started",
    },
    partition: {
      button: "Cut off",
      about: "Nothing passes between its side and the rest.",
      short: "cut",
      long: "{{a}} cut off from {{b}}",
    },
    oneWay: {
      button: "One way",
      about: "Its side still hears the rest, and is not heard.",
      short: "one-way cut",
      long: "Nothing from {{a}} reaches {{b}}",
    },
    delay: {
      button: "Delay",
      about: "Every message to or from its side takes this much longer.",
      short: "{{effect}}",
      long: "{{effect}} between {{a}} and {{b}}",
    },
    bandwidth: {
      button: "Slow",
      about: "Each connection to or from its side carries no more than this.",
      short: "{{effect}}",
      long: "{{effect}} between {{a}} and {{b}}",
    },
    reset: {
      button: "TCP reset",
      about: "Breaks the open connections between its side and the rest. New ones work.",
      short: "reset",
      long: "{{a}} reset",
    },
    heal: { button: "Heal", about: "Ends the fault.", short: "healed" },
  },
  ledger: {
    title: "Writes",
    kept: "kept",
    unreachable: "out of reach",
    stranded: "stranded",
    lost: "lost",
    failed: "failed",
    answered: "{{node}} said OK from {{from}} to {{until}}",
    about: {
      kept: "Acknowledged, and on the master.",
      unreachable: "Acknowledged by a master that is down and has no successor.",
      stranded: "Acknowledged, and only on a master that has been replaced.",
      lost: "Acknowledged, and on no master.",
      failed: "Refused or never answered, so nothing was promised.",
    },
  },
  caption: {
    both: "Left: {{left}} Right: {{right}}",
    alone: {
      long: "This server stands alone, so there is no network to show.",
      short: "no network.",
    },
    settling: {
      long: "{{name}} answers CLUSTERDOWN for now. A master waits two seconds after it starts, and until every slot has an owner.",
      short: "{{name}} is not ready yet.",
    },
    calm: {
      long: "All is well. Each machine knows of the others only what these messages tell it.",
      short: "all is well.",
    },
    stranded: {
      long: "Two masters: {{name}} has been replaced and does not know. Writes that it will drop on rejoining: {{stranded}}.",
      short: "{{name}} has been replaced, with writes stranded on it: {{stranded}}.",
    },
    stray: {
      long: "{{name}} believes that it is a master, but no Sentinel names it, so no client is sent there.",
      short: "no Sentinel names {{name}}.",
    },
    rivals: {
      long: "Two masters: {{successor}} has been promoted, and {{name}} does not know. Their data now parts ways.",
      short: "{{name}} and {{successor}} are both masters.",
    },
    succeeded: {
      long: "{{successor}} has taken over from {{name}}, with whatever had been replicated to it by then.",
      short: "{{successor}} has taken over from {{name}}.",
    },
    condemned: {
      long: "Enough of the others agree that {{name}} is down ({{word}}). Replacing it still takes a majority's votes.",
      short: "{{name}} is agreed to be down ({{word}}).",
    },
    clusterDown: {
      long: "{{name}} answers CLUSTERDOWN: as it sees things, some slots have no master, or it cannot reach most of the masters.",
      short: "{{name}} answers CLUSTERDOWN.",
    },
    suspected: {
      long: "{{name}} has been silent too long, and is suspected ({{word}}). Silence cannot tell a dead server from a cut cable.",
      short: "{{name}} is suspected ({{word}}).",
    },
    masterless: {
      long: "{{name}} does not answer, and its replicas still wait for it. A replica takes over only if it is told to or elected.",
      short: "{{name}} does not answer, and has no successor yet.",
    },
    lost: {
      long: "Writes that {{name}} acknowledged and no master has: {{lost}}. A master answers first, and replicates later.",
      short: "acknowledged writes lost: {{lost}}.",
    },
    partition: {
      long: "The network is cut around {{name}}. Nobody is told: {{waiting}} wait at the crack while TCP keeps trying.",
      short: "the network is cut around {{name}}.",
    },
    oneWay: {
      long: "Messages still reach {{name}}, but none get out: {{waiting}} wait. From outside, that looks the same as a crash.",
      short: "nothing gets out from {{name}}.",
    },
    paused: {
      long: "{{name}} is frozen. Its kernel still takes connections and bytes, so only a timeout can reveal it.",
      short: "{{name}} is frozen.",
    },
    off: {
      long: "{{name}} has no power. It closed no connection, so the others learn of it only from its silence.",
      short: "{{name}} has no power.",
    },
    killed: {
      long: "{{name}} has stopped. Its machine refuses every new connection at once.",
      short: "{{name}} has stopped.",
    },
    syncing: {
      long: "{{name}} is not in step with its master yet. It connects, shakes hands, and asks with PSYNC for what it lacks.",
      short: "{{name}} is catching up.",
    },
    lagging: {
      long: "{{name}} is {{lag}} behind its master. Those writes have been acknowledged, and a failover to it now would lose them.",
      short: "{{name}} is {{lag}} behind.",
    },
    slowed: {
      long: "The network is slow around {{name}}. Everything still arrives, in order, but late.",
      short: "the network is slow around {{name}}.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    topology: typeof topology;
  }
}
