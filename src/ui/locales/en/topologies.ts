const topic = "Sandbox";
const note =
  "A reload restarts every node from its own saved disk. In the bar below, **Nodes** adds and removes them, and **Reset** restores the first roles.";

export const topologies = {
  "sandbox-replicas": {
    topic,
    title: "A master with replicas",
    guide: {
      copies: {
        title: "One writes, two copy",
        body: "These are three whole servers. n1 starts as the master, and sends each write on to n2 and n3.",
        then: "`CONNECT` moves the console to another node. A replica has the key too, but takes no writes of its own.",
        note,
      },
      lag: {
        title: "A copy can be behind",
        body: "The master answers first, and replicates afterwards. Cut one replica off, and write.",
        cut: "Cut n3 off",
        then: "`WAIT` asked for two replicas and got one. The write stands all the same.",
        heal: "Heal the network",
        try: "While n3 is cut off, read `cups` from it. Does anything warn you that the value is old?",
      },
      promotion: {
        title: "Nobody takes over",
        body: "Replicas do not elect a master. When theirs dies, they keep calling its address.",
        kill: "Kill n1",
        then: "Someone has to promote one, and point the other at it. That is the job that Sentinel automates.",
        try: "Restart n1 in the Topology panel. It still thinks that it is the master: write to both, then make it follow n2. Which writes survive?",
      },
    },
  },
  "sandbox-sentinel": {
    topic,
    title: "A Sentinel group",
    guide: {
      watching: {
        title: "Three that watch",
        body: "A master and two replicas hold the data. Three Sentinels hold none: they watch, and tell clients who the master is.",
        then: "A client then goes to that address itself. No command passes through a Sentinel.",
        note,
      },
      failover: {
        title: "Kill the master",
        body: "A Sentinel publishes all that it notices. Listen to one, then kill the master.",
        kill: "Kill n1",
        then: "After 3 seconds each suspects it (`+sdown`). Two must agree (`+odown`), and then they elect one of themselves to promote a replica (`+switch-master`).",
        log: "Read s1’s log",
        try: "Stop listening with Ctrl-C, and restart n1 in the Topology panel. What role does it have at first, and twenty seconds later?",
      },
      majority: {
        title: "It takes a majority",
        body: "The quorum only declares the master dead. To replace it, a Sentinel needs the votes of more than half of all Sentinels.",
        try: "Kill s2 and s3, then the master. Nothing is promoted. Restart s2, and watch.",
      },
    },
  },
  "sandbox-cluster": {
    topic,
    title: "A cluster",
    guide: {
      slots: {
        title: "Each key has one home",
        body: "Three masters share 16,384 slots, and each has a replica. A key’s slot comes from its name.",
        then: "A node forwards nothing: it answers `MOVED`, and the console goes there, as `redis-cli -c` does. Turn off **Follow redirects** to see the error itself.",
        note: `A cluster answers \`CLUSTERDOWN\` for two seconds after it starts. ${note}`,
      },
      tags: {
        title: "Keys that belong together",
        body: "One command cannot use keys of different slots, even if they are on the same node.",
        then: "If a name has a part in braces, only that part is hashed.",
        try: "Compare `CLUSTER KEYSLOT {ada}:tea` with `CLUSTER KEYSLOT ada`. What would happen if every key had the same tag?",
      },
      failover: {
        title: "Kill a master",
        body: "There is no Sentinel here. The nodes ping each other, and the masters vote.",
        kill: "Kill n1",
        then: "After 5 seconds of silence the others agree that it has failed, and its replica takes its slots.",
        try: "Kill the new master too, before n1 is back. Can you still read a key from the other slots?",
      },
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    topologies: typeof topologies;
  }
}
