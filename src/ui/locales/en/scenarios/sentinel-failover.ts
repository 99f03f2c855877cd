const failover = {
  topic: "Many servers",
  title: "Sentinel failover",
  about:
    "The master fails under writes. Sentinels must agree that it has, elect one of themselves, promote a replica and tell the clients.",
  variants: {
    "master-crash": {
      title: "Master crashes",
      about: "Its machine loses power, and later starts again.",
    },
    "split-brain": {
      title: "Split brain",
      about: "The master is cut off, with one client and a minority of the Sentinels.",
    },
    "min-replicas": {
      title: "With min-replicas",
      about: "The same partition, with min-replicas-to-write 1.",
    },
    "no-quorum": {
      title: "No quorum",
      about: "Most of the Sentinels lose power together with the master.",
    },
  },
  knobs: {
    downAfter: {
      title: "Down after",
      about:
        "down-after-milliseconds: the silence that a Sentinel puts up with. Redis’s default is 30 s.",
    },
    quorum: { title: "Quorum", about: "The Sentinels that must agree that the master is down." },
    sentinels: { title: "Sentinels", about: "A leader needs the votes of more than half." },
    outage: { title: "Outage", about: "From the fault at 3.5 s until everything is repaired." },
    stall: {
      title: "r1 falls behind",
      about: "Its link to the master stalls this long before the fault.",
    },
    priority: {
      title: "r1’s priority",
      about: "replica-priority. r2 has 100. The lower wins, but 0 means never.",
    },
    maxLag: {
      title: "Allowed lag",
      about: "min-replicas-max-lag: a replica that has been silent for longer no longer counts.",
    },
    writes: { title: "Writes", about: "What the two applications together try to write." },
  },
  moments: {
    sdown: { title: "SDOWN", about: "One Sentinel has waited long enough." },
    odown: { title: "ODOWN", about: "It has heard that a quorum agrees." },
    elected: {
      title: "A leader is elected",
      about: "It has a majority of the votes in its epoch.",
    },
    promoted: { title: "A replica is promoted", about: "Its INFO now says that it is a master." },
    notified: {
      title: "A client is notified",
      about: "It hears +switch-master, and asks for the address.",
    },
    demoted: {
      title: "The old master is demoted",
      about: "It becomes a replica, and drops its own data.",
    },
  },
  metrics: {
    failovers: "Failovers",
    failoverMs: "From fault to promotion",
    twoMastersMs: "Time with two masters",
    failedWrites: "Writes that failed",
    lostWrites: "Acknowledged writes lost",
  },
  guide: {
    crash: {
      title: "Is it really down?",
      body: "One Sentinel cannot tell a dead master from its own broken cable. So its verdict, **SDOWN**, starts nothing. It asks the others, and only when a **quorum** agrees is the master **ODOWN**.",
      play: "Cut the master’s power",
      then: "Most of the outage is waiting. Once there is a verdict, the vote and the promotion take about a second.",
    },
    choice: {
      title: "Which replica?",
      body: "The Sentinels vote for a **leader** among themselves, not for a replica. The leader ranks the replicas by priority, then by offset. Here r1 has missed the last half second of writes.",
      play: "Give r1 the better priority",
      then: "r1 wins although it is behind, and r2 must drop the writes that only it had.",
      try: "Set r1’s priority back to 100. Who wins, and what is lost?",
    },
    clients: {
      title: "Sentinel is no proxy",
      body: "Commands never pass through a Sentinel. A client asks one for the address, checks the answer with `ROLE`, and connects. It asks again when its master fails, or when it hears `+switch-master`.",
      note: "A client that is configured with the master’s own address never finds the new one.",
    },
    brain: {
      title: "Two masters",
      body: "Cut off, the old master is alive, and keeps saying OK to app1. When it rejoins it becomes a replica, and all those writes vanish. With `min-replicas-to-write 1` it refuses writes once no replica answers.",
      compare: "Compare the two",
      then: "The setting bounds the loss, and does not prevent it. The price is writes that are refused.",
    },
    quorum: {
      title: "Quorum is not majority",
      body: "Two of the three Sentinels die with the master. The last one is right, but alone it cannot reach a quorum of 2.",
      play: "Lose two Sentinels",
      lower: "Lower the quorum to 1",
      then: "Now there is ODOWN, and still no failover: a leader needs a majority of **all** the Sentinels. That is why there should be three or more, on separate machines.",
    },
  },
};

export default { "sentinel-failover": failover };
