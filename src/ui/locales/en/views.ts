export const views = {
  nobody:
    "Only a cluster’s nodes and Sentinels keep a view of the others, and there are none here.",
  matrix: {
    label: "What each node believes of every other",
    corner: "sees →",
    own: "election",
  },
  roles: { master: "master", replica: "replica", sentinel: "Sentinel", unknown: "unknown" },
  conditions: { up: "up", paused: "paused", killed: "killed", off: "no power" },
  cell: {
    title: "{{subject}}, as {{observer}} sees it: {{belief}}",
    epoch: "epoch {{epoch}}",
    follows: "of {{name}}",
    slotless: "no slots",
    agreeing: "{{agreeing}} of {{quorum}}",
  },
  ballots: {
    waiting: "stands in {{wait}}",
    asking: "has {{votes}} of {{majority}} votes",
    voted: "voted for {{name}}",
    won: "elected",
    stale: "data too old",
  },
  lanes: { label: "What each node has been and done, through time" },
  stretches: {
    master: "master",
    replica: "replica",
    sentinel: "Sentinel",
    down: "CLUSTERDOWN",
    stopped: "stopped",
    starting: "starting",
  },
  faults: {
    kill: "killed",
    power: "power cut",
    restart: "restarted",
    pause: "paused",
    resume: "resumed",
    partition: "cut off",
    delay: "delayed",
    bandwidth: "slowed",
    reset: "reset",
    heal: "healed",
  },
  legend: {
    silence: "no answer",
    cluster: {
      suspected: "suspects: PFAIL",
      failed: "declares FAIL",
      told: "hears FAIL",
      stood: "asks for votes",
      voted: "votes",
      won: "is elected",
      followed: "follows",
    },
    sentinel: {
      suspected: "suspects: SDOWN",
      failed: "has a quorum: ODOWN",
      told: "",
      stood: "asks for votes",
      voted: "votes",
      won: "is leader",
      followed: "names a new master",
    },
  },
  both: "Left: {{left}} Right: {{right}}",
  caption: {
    starting: {
      long: "A master that has just started waits two seconds, in case it has been replaced.",
      short: "the masters are starting.",
    },
    calm: {
      long: "Each row is one node’s own picture, kept up by pings and gossip. Just now they all agree.",
      short: "all agree.",
    },
    watching: {
      long: "Each row is one Sentinel’s own picture. It pings every node itself, once a second.",
      short: "all is quiet.",
    },
    unnoticed: {
      long: "{{name}} has stopped, and nobody knows: no ping to it is overdue yet.",
      short: "nobody has missed {{name}} yet.",
    },
    silent: {
      long: "{{holder}} gets no answer from {{name}}. Each node times its own ping, and nothing happens until the timeout is up.",
      short: "{{holder}} gets no answer from {{name}}.",
    },
    suspected: {
      long: "{{name}} is suspected (PFAIL). That is only an opinion, until gossip tells one node that {{quorum}} masters share it.",
      short: "{{name}} is suspected.",
    },
    sdown: {
      long: "{{name}} is suspected (SDOWN). That is only an opinion, until {{quorum}} Sentinels share it.",
      short: "{{name}} is suspected.",
    },
    noMajority: {
      long: "FAIL takes {{quorum}} masters, and too few are left. So {{name}} stays a suspect, no replica may stand, and every node refuses keys.",
      short: "too few masters are left to agree, so nobody is elected.",
    },
    failed: {
      long: "A majority of the masters agree, so {{name}} is marked FAIL. Nobody serves its slots.",
      short: "{{name}} is marked FAIL.",
    },
    odown: {
      long: "A quorum agrees that {{name}} is down (ODOWN). To replace it, one Sentinel must win a majority.",
      short: "{{name}} is ODOWN.",
    },
    waiting: {
      long: "With its master marked FAIL, {{name}} waits {{wait}} more, so that the news reaches the voters and the replica with the most data asks first.",
      short: "{{name}} is about to stand.",
    },
    asking: {
      long: "{{name}} asks for votes in epoch {{epoch}}, and has {{votes}} of the {{majority}} that it needs. Each voter has one vote in an epoch.",
      short: "{{name}} has {{votes}} of {{majority}} votes.",
    },
    won: {
      long: "{{name}} has won epoch {{epoch}} and claims the slots of {{about}}. The higher epoch wins wherever the claim is heard.",
      short: "{{name}} has won epoch {{epoch}}.",
    },
    leader: {
      long: "{{name}} has won epoch {{epoch}}, so it alone may choose a replica to replace {{about}}.",
      short: "{{name}} leads in epoch {{epoch}}.",
    },
    replaced: {
      long: "{{name}} has been replaced. The others remember it as a failed master with no slots.",
      short: "{{name}} has been replaced.",
    },
    twoMasters: {
      long: "{{name}} has been replaced, and has not heard. Look along its row: it still takes itself for a master.",
      short: "{{name}} has not heard that it is replaced.",
    },
    followed: {
      long: "{{name}} now follows {{about}}. Any write that {{about}} never had is gone from {{name}} too.",
      short: "{{name}} now follows {{about}}.",
    },
    absent: {
      long: "{{holder}} gets no answer from {{name}}, but does not count it as a master, so looks for no successor.",
      short: "{{holder}} misses {{name}}, and needs no successor.",
    },
    rejoining: {
      long: "Nobody is missing, but some nodes still refuse keys: a master that has been away waits to hear if it was replaced, and every slot needs an owner.",
      short: "some nodes still refuse keys.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    views: typeof views;
  }
}
