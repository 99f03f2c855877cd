const distributedLock = {
  topic: "Redis in an application",
  title: "Distributed locks",
  about:
    "Three servers sell seats, and a key in Redis says whose turn it is. Crash or pause the holder, and see which locks still sell each seat only once.",
  variants: {
    "setnx-expire": {
      title: "SETNX, then EXPIRE",
      about: "Two commands. The first holder crashes between them.",
    },
    "set-nx-px": {
      title: "SET NX PX",
      about: "One command takes the lock with a fixed lease, and a script releases it.",
    },
    watchdog: {
      title: "Watchdog",
      about: "Redisson’s re-entrant lock, renewed for as long as its holder runs.",
    },
    "paused-holder": {
      title: "Paused holder",
      about: "The same lock, but the first holder’s process stops for a while.",
    },
    fencing: {
      title: "Fencing token",
      about: "The same pause, but each grant has a number that the database checks.",
    },
    failover: {
      title: "Failover",
      about: "Redisson’s lock on a master that dies. Its replica is promoted.",
    },
    "read-write": {
      title: "Read-write lock",
      about: "A writes alone. The others only read, and may do so together.",
    },
  },
  knobs: {
    work: { title: "Work", about: "About how long one sale takes. A reader takes half as long." },
    lease: {
      title: "Lease",
      about: "The key’s time to live. A watchdog renews it every third of this.",
    },
    pause: {
      title: "Pause",
      about: "How long a paused process stands still, as in a garbage collection or a VM’s move.",
    },
    workers: { title: "Workers", about: "Application servers that compete for the lock." },
    retry: {
      title: "Retry",
      about:
        "How often a worker with a plain lock asks again. Redisson waits for a message instead.",
    },
    stall: {
      title: "Replication stall",
      about: "In a failover: for how long nothing has reached the replica when the master dies.",
    },
    reenter: {
      title: "Re-entry",
      about: "With Redisson’s plain lock, first call a function that takes the same lock.",
    },
    ownLease: {
      title: "Explicit lease",
      about: "Pass a lease to Redisson’s plain lock, which then starts no watchdog.",
    },
    crashFirst: {
      title: "Crash the first holder",
      about: "It dies the instant Redis grants it the lock, and restarts after 20 s.",
    },
    pauseFirst: {
      title: "Pause the first holder",
      about: "Its process stops about a third of the way through its work.",
    },
  },
  moments: {
    deadlock: {
      title: "Deadlock",
      about: "The key has no expiry, and the process that could delete it is gone.",
    },
    "re-entry": {
      title: "Re-entry",
      about: "The holder locks again. Its field in the hash now counts 2.",
    },
    renewal: {
      title: "The first renewal",
      about: "A third of the lease has gone, and the watchdog sets it back to the full length.",
    },
    paused: {
      title: "The holder stops",
      about: "Every thread in its process stands still. Redis’s clock runs on.",
    },
    promoted: {
      title: "The replica is promoted",
      about: "It has only the writes that reached it.",
    },
    overlap: {
      title: "Two inside at once",
      about: "Redis has granted the lock again while the last holder is still at work.",
    },
    woken: {
      title: "The waiters wake",
      about: "The release published a message, so they ask again at once.",
    },
    "double-booking": {
      title: "A seat is sold twice",
      about: "Both workers read the same free seat, and both booked it.",
    },
    refused: {
      title: "A late write is refused",
      about: "The database has already seen a higher token.",
    },
  },
  metrics: {
    overlaps: "Times two were inside",
    overlapMs: "Time with two inside",
    doubleBookings: "Seats sold twice",
    refusedWrites: "Late writes refused",
    seatsSold: "Seats sold",
    deadlocks: "Deadlocks",
    renewals: "Renewals",
    deniedTries: "Tries denied",
  },
  guide: {
    expiry: {
      title: "A lock needs a lease",
      body: "A sale reads the first free seat, works, and books it. So servers take turns: whoever creates the key may go in. If it dies, only an expiry frees the lock.",
      compare: "Crash the first holder",
      then: "`SETNX` and `EXPIRE` are two commands, and the crash came between them. `SET NX PX` is one. Free the stuck side yourself:",
    },
    lease: {
      title: "The work outlasts the lease",
      body: "The lease is 30 s, and a sale takes 40. Redis deletes the key on time and tells nobody, so the next worker walks in.",
      play: "Watch two get in",
      then: "The release checks the owner first, in Lua, so a late holder cannot delete the next one’s lock. That does not stop its write.",
      try: "Set the lease to 60 s. Then crash the holder: what does a long lease cost?",
    },
    watchdog: {
      title: "Redisson’s watchdog",
      body: "A background thread renews the 30 s lease every 10 s. Waiters do not poll: they subscribe, and the release wakes them.",
      compare: "Compare with a fixed lease",
      then: "The lock is a hash from owner to **hold count**, so its holder may enter again.",
      try: "Under Code, tick `use.ownLease`. A lock with an explicit lease is never renewed.",
    },
    fencing: {
      title: "A pause beats the watchdog",
      body: "A long garbage collection stops the watchdog too. The lease ends, and the holder wakes up sure that it still has the lock.",
      compare: "Compare with a fencing token",
      then: "No lease can prevent that. So number each grant, and let the **database** refuse a number lower than one that it has seen.",
      note: "A failover can also give two holders: the master grants the lock before its replica has it. Redisson can send `WAIT` after locking, which narrows that gap. The lock here does not.",
      play: "Lose the lock in a failover",
    },
    readers: {
      title: "Readers may share",
      body: "A read-write lock lets in any number of readers, or one writer. The hash’s `mode` field says which.",
      play: "Watch readers and a writer",
      note: "A read lock is not free: each one runs a script and writes keys. And while readers keep overlapping, the writer waits.",
    },
  },
};

export default { "distributed-lock": distributedLock };
