const replication = {
  topic: "Many servers",
  title: "Replication",
  about:
    "A replica copies a busy master, loses it for a few seconds, and comes back. See when it can go on where it stopped, and when it must start again.",
  variants: {
    "short-outage": {
      title: "Short outage",
      about: "The link is back before the backlog has gone round.",
    },
    "long-outage": {
      title: "Long outage",
      about: "The master writes more than its backlog holds.",
    },
    "new-id": {
      title: "Master restarts",
      about: "It comes back from its AOF with the same data, and a new replication id.",
    },
  },
  knobs: {
    backlog: { title: "Backlog", about: "repl-backlog-size. Redis’s default is 1 MB." },
    writes: { title: "Writes", about: "Orders that the application tries to place." },
    replicas: { title: "Replicas", about: "Only the first is cut off." },
    shortOutage: { title: "Short outage", about: "Also how long a restarting master is down." },
    longOutage: { title: "Long outage", about: "How long the link is cut in that variant." },
    valueSize: { title: "Order size", about: "The length of each value written." },
    keys: { title: "Keys at the start", about: "More keys make a larger snapshot." },
    delay: { title: "Delay", about: "One way, between any two nodes." },
    bandwidth: { title: "Bandwidth", about: "Each second, between any two nodes." },
    wait: { title: "WAIT", about: "Confirm an order only once a replica has acknowledged it." },
    viaDisk: {
      title: "Snapshot by disk",
      about: "repl-diskless-sync no: the child writes dump.rdb, which is then sent.",
    },
  },
  moments: {
    snapshot: {
      title: "The first snapshot",
      about: "The master has forked, and sends all its data.",
    },
    "in-step": {
      title: "In step",
      about: "The snapshot is loaded. The writes made meanwhile follow.",
    },
    "link-lost": { title: "The link breaks", about: "The replica keeps its id and its offset." },
    "no-way-back": {
      title: "No way to resume",
      about: "The master no longer has the next byte that the replica needs.",
    },
    "partial-sync": { title: "Partial sync", about: "+CONTINUE: only what was missed is sent." },
    "full-sync-again": {
      title: "Full sync again",
      about: "+FULLRESYNC: another fork, and all the data.",
    },
  },
  metrics: {
    partialSyncs: "Partial syncs",
    fullSyncs: "Full syncs, with the first",
    snapshotBytes: "Snapshots sent",
    staleMs: "Time not following",
    maxLagBytes: "Furthest behind",
    lostWrites: "Confirmed writes lost",
  },
  guide: {
    join: {
      title: "A snapshot, then a stream",
      body: "A new replica asks `PSYNC ? -1`. The master forks and sends an RDB, and then every write made since the fork. The **offset** counts the bytes of that stream.",
      play: "Watch a replica join",
      then: "Clients are answered before the replica hears of a write, so it is always a little behind. It never expires a key itself: it hides it, and waits for the master’s `DEL`.",
      note: "By default the master waits 5 s before it forks, so that more replicas can share the snapshot. Here it does not.",
    },
    backlog: {
      title: "The backlog is a ring",
      body: "The master keeps only the end of the stream. A replica that comes back names the next byte that it needs. Is that byte still there?",
      compare: "Compare a short and a long outage",
      then: "The size that you need is the write rate times the longest outage. Having no room costs a fork, all the data, and a replica that is busy loading.",
      try: "Find the smallest backlog that carries the long outage.",
    },
    id: {
      title: "An offset needs an id",
      body: "An offset means something only within one history, which the **replication id** names. A master that restarts from its AOF has its data, but starts a new history.",
      compare: "Compare with a restart",
      note: "An RDB records the id and the offset, so a restart from one can resume. A master that restarts with no data at all empties its replicas.",
    },
    promotion: {
      title: "Promote a replica",
      body: "A promoted replica takes a new id, and keeps the old one as its **second id**, up to the offset that it had reached. Any node that is not past that point can follow it with no snapshot.",
      play: "Run with two replicas",
      try: "Once both follow, press **Promote**. Why does m1 need a full sync? Replay, and press **FAILOVER**, which holds writes until a replica has caught up.",
    },
    wait: {
      title: "WAIT is not a transaction",
      body: "`WAIT 1 500` holds one client until a replica has its writes, for at most 500 ms. It answers with a count, and undoes nothing.",
      play: "Run with WAIT",
      try: "Press **Promote** with and without WAIT, and compare the confirmed writes that are lost.",
      note: "With several replicas, the one that acknowledged may not be the one that is promoted.",
    },
  },
};

export default { replication };
