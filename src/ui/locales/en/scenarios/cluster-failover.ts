const words = {
  topic: "Many servers",
  title: "Cluster failover",
  about:
    "A cluster’s master dies, or is cut off. Nobody is in charge: see how the others notice, agree and elect its replica, and which writes are lost on the way.",
  variants: {
    "master-crash": { title: "Master crashes", about: "A is killed, and later restarted." },
    partition: {
      title: "Partition",
      about: "A and one of the two applications are cut off from the rest.",
    },
    "majority-lost": {
      title: "Majority lost",
      about: "Half of the masters or more are killed at once. Their replicas live.",
    },
  },
  knobs: {
    nodeTimeout: {
      title: "Node timeout",
      about: "cluster-node-timeout. Redis’s default is 15 seconds.",
    },
    outage: { title: "Outage", about: "How long until the masters or the network are back." },
    masters: { title: "Masters", about: "They share the slots, and they are the voters." },
    replicas: { title: "Replicas", about: "For each master." },
    coverage: {
      title: "Coverage needed",
      about: "cluster-require-full-coverage: whether one shard’s failure stops them all.",
      choices: { full: "Every slot", partial: "Only a node’s own" },
    },
    persistence: {
      title: "Persistence",
      about: "What a killed master comes back with.",
      choices: { aof: "AOF", none: "None" },
    },
    writes: { title: "Writes", about: "From both applications together, to any slot." },
  },
  moments: {
    suspected: { title: "PFAIL", about: "A ping has gone unanswered for the node timeout." },
    failed: { title: "FAIL", about: "One node has heard that a majority of the masters agree." },
    "cluster-down": { title: "CLUSTERDOWN", about: "A healthy master refuses keys too." },
    election: { title: "Election", about: "A replica begins a new epoch, and asks for votes." },
    promoted: { title: "A new master", about: "It has a majority, and claims the slots." },
    demoted: {
      title: "The old master yields",
      about: "It hears of a higher epoch, and becomes a replica.",
    },
  },
  metrics: {
    failovers: "Failovers",
    failoverMs: "From the fault to a new master",
    clusterDownMs: "CLUSTERDOWN on a healthy master",
    failedWrites: "Writes that failed",
    lostWrites: "Confirmed writes lost",
  },
  guide: {
    gossip: {
      title: "Nobody is in charge",
      body: "A cluster has no Sentinel. Its nodes ping each other on a second port, the **bus**, and each ping carries the sender’s slots and some gossip about others. A row of the table is all that one node knows.",
      play: "Kill a master",
      then: "A node that gets no answer for the node timeout marks **PFAIL**. When it learns that a majority of the masters agree, it marks **FAIL** and tells everyone.",
    },
    election: {
      title: "One vote in each epoch",
      body: "The replica waits a moment, begins a new **epoch** and asks for votes. Only masters vote, and each only once in an epoch, so there cannot be two winners. The winner’s claim to the slots bears that epoch, and beats every older claim.",
      play: "Run with two replicas each",
      try: "When all is quiet, hand a shard over on purpose. This kind of failover waits for the replica to catch up, and loses nothing.",
      note: "Until the election is over, the healthy masters refuse keys too. Set **Coverage needed** to see the alternative.",
    },
    majority: {
      title: "Replicas are not enough",
      body: "Kill two masters of three. Every slot still has a live copy, but one master is no majority: it cannot tell their deaths from its own isolation.",
      compare: "Compare with one crash",
      try: "During the outage, overrule the vote. Why would this be dangerous if A were only cut off?",
    },
    partition: {
      title: "Confirmed, and lost",
      body: "A master that is cut off goes on saying OK until it misses the majority. Meanwhile its replica is elected. When the network heals, the old master copies the new one and drops those writes.",
      play: "Cut A off, and watch the ledger",
      try: "Raise the **Node timeout**, and count the lost writes. Then lower it: what would a master that is busy for one second set off?",
    },
    empty: {
      title: "Back too soon",
      body: "A master with no persistence restarts before anyone has missed it. It is still the master, it is empty, and its replica copies it.",
      play: "Restart after one second",
      try: "Turn **Persistence** back to AOF, and compare the lost writes.",
    },
  },
};

export default { "cluster-failover": words };
