const topic = "Inside one server";
const sessionKnobs = {
  sessions: { title: "Sessions", about: "How many are alive at a time. New ones replace the old." },
  ttl: { title: "Session TTL", about: "How long each session lives." },
};

const expiry = {
  topic,
  title: "How keys expire",
  about:
    "A deadline deletes nothing. Watch commands and a sampling cycle find the dead keys, and what happens when 100,000 die at once.",
  variants: {
    "lazy-only": {
      title: "On access only",
      about: "The active cycle is off, as after DEBUG SET-ACTIVE-EXPIRE 0.",
    },
    active: { title: "With the cycle", about: "Redis as it comes: lazy and active expiry." },
    "mass-expiry": {
      title: "Mass expiry",
      about: "A batch of coupons shares one deadline, at 3 s.",
    },
  },
  knobs: {
    ...sessionKnobs,
    visits: { title: "Visits", about: "Each reads a recent session, which may have run out." },
    batch: { title: "Coupons", about: "The size of the batch in “Mass expiry”." },
    spread: {
      title: "Spread",
      about: "Each coupon lives longer by a random time, up to this much.",
    },
  },
  moments: {
    "lazy-deletion": {
      title: "A command meets a dead key",
      about: "It deletes that one key, and goes on as if there were none.",
    },
    "cycle-deletes": {
      title: "The cycle deletes a key",
      about: "Nobody asked for it. It turned up in a sample.",
    },
    "more-rounds": {
      title: "Round after round",
      about: "Over 10% of a sample was dead, so the cycle takes another.",
    },
    "out-of-time": {
      title: "The cycle runs out of time",
      about: "It has held up every client for its whole budget.",
    },
    "fast-cycle": { title: "A fast cycle", about: "1 ms of catching up, before the loop sleeps." },
    "caught-up": { title: "Caught up", about: "A cycle ends before its time does." },
  },
  metrics: {
    deadKeys: "Dead keys still in memory",
    expiredKeys: "Keys deleted as expired",
    expiryMs: "Time in expiry cycles",
    cyclesOutOfTime: "Cycles that ran out of time",
  },
  guide: {
    watch: {
      title: "Who deletes a dead key?",
      body: "Users log in, and most never come back. Each row is one round of the active cycle: about 20 keys that have a TTL. If **over 10%** were dead, it takes another round.",
      play: "Watch the cycle at work",
      compare: "Compare with no cycle",
      mass: "Let 100,000 keys die at once",
      try: "During the mass expiry, watch the budget fill. Then raise **Spread** until it no longer does.",
    },
  },
};

const sweepers = {
  topic,
  title: "“Multi-threaded expiry”",
  about:
    "A much-copied recipe has client threads SCAN for keys and EXPIRE them. See what it does to keys that were meant to stay.",
  variants: {
    "thread-pool": {
      title: "Sweeper threads",
      about: "Each thread sweeps a page of keys, then sleeps for 100 ms.",
    },
    scheduled: { title: "Scheduled sweep", about: "One job sweeps every key, every 10 s." },
    "built-in": { title: "Redis alone", about: "Sessions get a TTL when they are written." },
    sharded: { title: "Sharded", about: "No sweeper. The keys are spread over several servers." },
  },
  knobs: {
    sweeping: { title: "Sweeping", about: "Whether the sweepers do their work." },
    threads: { title: "Threads", about: "Sweepers in the pool. Redis still has one main thread." },
    lifetime: { title: "Sweeper’s TTL", about: "What it gives to each key that has none." },
    shards: { title: "Shards", about: "The servers in “Sharded”." },
    ...sessionKnobs,
  },
  moments: {
    "first-doomed": {
      title: "An account gets a TTL",
      about: "TTL answered −1, which means “permanent”.",
    },
    "all-doomed": { title: "Every account has a TTL", about: "No key is permanent any more." },
    "first-loss": { title: "An account is lost", about: "Nothing reports an error." },
    "all-lost": { title: "Every account is lost", about: "Only the sessions are left." },
  },
  metrics: {
    permanentKeysLost: "Accounts lost",
    permanentKeysDoomed: "Accounts counting down",
    commands: "Commands, busiest server",
    commandMs: "Time in commands, busiest server",
    expiredKeys: "Keys expired, busiest server",
    expiryMs: "Time in expiry cycles, busiest server",
    deadKeys: "Dead keys in memory, fullest server",
  },
  guide: {
    watch: {
      title: "A recipe that deletes your data",
      body: "Redis holds 200 accounts with no TTL, and sessions that expire. The recipe takes `TTL` **−1** for a key that needs cleaning up.",
      play: "Compare with Redis alone",
      try: "Watch the grey keys turn into a bar at 30 s. Then ask what is left of one:",
    },
  },
};

export default { expiry, "expiry-sweepers": sweepers };
