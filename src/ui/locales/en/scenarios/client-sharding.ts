const clientSharding = {
  topic: "Many servers",
  title: "Sharding in the client",
  about:
    "A client spreads a cache over independent servers. Add one, and count the keys that are suddenly in the wrong place.",
  variants: {
    modulo: { title: "Hash modulo N", about: "The remainder of the key’s hash picks the server." },
    ring: { title: "Hash ring", about: "Consistent hashing: the next server’s point clockwise." },
    slots: {
      title: "Fixed slots",
      about: "Keys hash to 16,384 slots, and a table gives each a server.",
    },
  },
  knobs: {
    servers: { title: "Servers", about: "At the start. One more is added after three seconds." },
    points: {
      title: "Points per server",
      about: "Virtual nodes on the ring. More make the shares more even.",
    },
    keys: { title: "Keys", about: "All are cached at the start. The first 900 are drawn." },
    traffic: { title: "Traffic", about: "Every key is equally likely." },
  },
  moments: {
    added: { title: "A server is added", about: "The client’s rule changes. No data is copied." },
    recovered: {
      title: "The cache is warm again",
      about: "Fewer than one request in twenty misses.",
    },
  },
  metrics: { movedShare: "Keys that changed server", fullestShare: "Keys on the fullest server" },
  guide: {
    modulo: {
      title: "The obvious rule",
      body: "The servers are plain Redis. The client picks one by `hash(key) % N`, which is even and needs no table. Then N goes from 3 to 4.",
      play: "Add a fourth server",
      then: "A key stays only if both remainders agree, which is one in four. The database feels it as an avalanche. The old copies stay behind, and would be stale if N went back.",
    },
    ring: {
      title: "Consistent hashing",
      body: "Put the servers on a circle too, and give each key to the next one clockwise. A new server takes only the arcs before its points.",
      compare: "Compare modulo with a ring",
      then: "With one point each, the shares are a matter of luck. So each server gets many, called **virtual nodes**.",
      single: "Try one point per server",
    },
    slots: {
      title: "A table in between",
      body: "Hash keys to a fixed number of slots, and keep a table of each slot’s server. The shares are exactly even, and you choose what moves.",
      compare: "Compare the ring with slots",
      note: "Redis Cluster works this way, and has no ring. Its servers keep the table and move the keys too, so nothing is missed.",
    },
    choose: {
      title: "Which way to grow?",
      body: "**Replicas** add reads and a spare copy, but no room. **Sentinel** adds automatic failover to them. **Sharding in the client** adds room and writes, but no failover, and every client must change its rule at once. **Cluster** adds all of these, and limits a command to one slot.",
      try: "Kill a server in the Topology panel. Nothing takes over its keys.",
    },
  },
};

export default { "client-sharding": clientSharding };
