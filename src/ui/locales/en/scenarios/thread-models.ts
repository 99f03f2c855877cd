const threadModels = {
  topic: "The event loop",
  title: "Thread models",
  about:
    "Why one thread is fast and where its time goes, beside I/O threads, Memcached’s workers and kernel bypass.",
  variants: {
    single: { title: "One thread", about: "Redis as it comes: one thread does all of a request." },
    "io-threads": {
      title: "I/O threads",
      about: "Several threads read and write. One still executes.",
    },
    memcached: {
      title: "Memcached (model)",
      about: "Every worker executes, under item locks. The console talks to an idle Redis.",
    },
    "kernel-bypass": {
      title: "Kernel bypass (model)",
      about: "One thread, with system calls at a fraction of their price.",
    },
  },
  knobs: {
    threads: { title: "Threads", about: "I/O threads, or Memcached’s workers. Each has a core." },
    hotKey: { title: "Hot key", about: "The share of requests that go to one key." },
    bypassCost: {
      title: "Bypass price",
      about: "What is assumed to be left of a system call’s price without the kernel.",
    },
    aof: {
      title: "AOF",
      about: "Redis logs its writes, and syncs the file once a second.",
    },
  },
  moments: {
    "lazy-free": { title: "UNLINK", about: "A background thread gets a large set to free." },
    fsync: { title: "Background fsync", about: "A background thread waits for the disk." },
    "lock-wait": { title: "Two workers, one lock", about: "One of them has had to sleep." },
  },
  metrics: {
    systemCallShare: "Time in system calls",
    executeShare: "Time executing",
    lockWaitShare: "Requests that waited for a lock",
  },
  guide: {
    watch: {
      title: "Where a thread’s time goes",
      body: "Sixty-four clients ask as fast as they are answered. Each lane is a thread, and the bar beneath is what one request costs. Click anything to see what it is.",
      play: "Watch one thread",
      compare: "Compare with Memcached",
      try: "Give Memcached 16 **threads**, and turn **Hot key** up. Then do the same to Redis.",
    },
  },
};

export default { "thread-models": threadModels };
