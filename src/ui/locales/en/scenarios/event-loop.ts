const reactor = {
  topic: "The event loop",
  title: "One thread, many clients",
  about:
    "How a single thread serves every connection without waiting on any of them, and what one slow command does to the rest.",
  variants: {
    multiplexed: { title: "Quick commands", about: "Every client sends only GET, SET and INCR." },
    "slow-command": {
      title: "One slow command",
      about: "The same traffic, but one more client sends KEYS over the whole keyspace.",
    },
  },
  knobs: {
    clients: { title: "Clients", about: "Each sends one command, and waits for its reply." },
    thinkTime: {
      title: "Think time",
      about: "A client’s average pause between a reply and its next command.",
    },
    keys: { title: "Keys", about: "The size of the keyspace. KEYS has to visit all of it." },
  },
  moments: {
    "first-accept": {
      title: "A client connects",
      about:
        "The listening socket is ready. Redis accepts the connection, and adds its socket to those it polls.",
    },
    "first-command": {
      title: "The first command",
      about: "A whole request has been read, so it runs at once. Its reply waits in a buffer.",
    },
    batch: {
      title: "Several sockets at once",
      about: "One poll has found more than one socket ready. The loop serves them in turn.",
    },
    "slow-command": {
      title: "A slow command",
      about:
        "While this command runs, nothing else does. Other requests wait unread in their sockets.",
    },
    backlog: {
      title: "The backlog",
      about: "The loop polls again, and finds every request that arrived during the stall.",
    },
    cron: {
      title: "The timer fires",
      about:
        "The same thread runs `serverCron` ten times a second, to expire keys, resize tables and check on clients.",
    },
  },
  guide: {
    loop: {
      title: "One thread, many clients",
      body: "Redis never waits for any one client. It asks the kernel a single question: which of all my sockets are ready? This is **I/O multiplexing**.",
      then: "It serves those sockets one after another, sends the replies, and asks again. That cycle is the **event loop**.",
      play: "Watch the loop turn",
      note: "Times are modelled, from costs measured on a real Redis server.",
    },
    pattern: {
      title: "The Reactor pattern",
      body: "Each socket is a **handle**. `epoll_wait` is the **demultiplexer**, which returns the handles that are ready. The loop is the **dispatcher**: it calls each one’s **handler** to accept, read or write.",
      then: "No queue and no other thread lies between them. Replies are mostly written in `beforeSleep`, just before the next poll. Your console is one more socket:",
      note: "macOS and the BSDs use `kqueue` in place of `epoll`. The loop is the same.",
    },
    slow: {
      title: "One slow command stalls everyone",
      body: "A command runs to its end before the next begins. So Redis needs no locks, and so one slow command makes every client wait.",
      compare: "Compare with and without KEYS",
      then: "`KEYS` walks every key in one go. `SCAN` does a little, and lets the loop turn.",
      try: "Set the Keys knob ten times higher. What happens to the worst latency? And to the mean?",
    },
    batching: {
      title: "A busy loop wastes less",
      body: "While the loop works, more requests arrive, so the next poll finds more sockets ready. Under load, many commands share the cost of one poll.",
      hurry: "Take away the think time",
      try: "Run to the end with 6 clients, then with 50. Compare commands per poll, and see what it costs in latency.",
      note: "Redis 7.2 reorders some of the work in `beforeSleep`. Redis 8 can give I/O threads loops of their own. In every version, one thread executes the commands.",
    },
  },
};

const ioThreads = {
  topic: reactor.topic,
  title: "I/O threads",
  about:
    "Extra threads read requests and write replies in parallel, while the main thread still executes every command. When that helps, and when it hurts.",
  variants: {
    single: { title: "One thread", about: "The default: the main thread does everything." },
    writes: {
      title: "Threaded writes",
      about: "With io-threads above 1, threads share the writing.",
    },
    "reads-and-writes": {
      title: "Threaded reads and writes",
      about: "With io-threads-do-reads as well, they also share the reading and parsing.",
    },
  },
  knobs: {
    threads: {
      title: "Threads",
      about: "The io-threads setting, which counts the main thread. “One thread” ignores it.",
    },
    cores: { title: "Cores", about: "How many threads the machine can run at the same time." },
    clients: { title: "Clients", about: "Each sends its next command as soon as it has a reply." },
    valueSize: { title: "Value size", about: "Larger values take longer to read and to write." },
  },
  moments: {
    "threads-wake": {
      title: "The threads wake",
      about:
        "At least two replies per thread are waiting, so the main thread deals them out, and keeps a share.",
    },
    "threaded-read": {
      title: "A threaded read",
      about: "Ready sockets are dealt out too. The threads read and parse, but execute nothing.",
    },
    "light-load": {
      title: "The load drops",
      about: "Most clients pause, so each turn of the loop has only a reply or two to write.",
    },
    "threads-park": {
      title: "The threads park",
      about:
        "Too few replies are waiting to be worth sharing. The threads sleep, and the main thread works alone.",
    },
  },
  guide: {
    phases: {
      title: "Many threads read. One executes.",
      body: "The main thread deals the ready sockets to the I/O threads, takes a share itself, and waits at a **barrier** until all have finished. Then it runs every command alone. Replies are dealt out in the same way.",
      play: "Watch the threads work",
      then: "The phases never overlap, so the data needs no locks, and two clients’ `INCR` can never lose an update.",
      note: "Since Redis 8, each I/O thread has its own event loop and its own clients, with no barrier. Commands still run on the main thread.",
    },
    cost: {
      title: "Where the time goes",
      body: "Executing a `GET` is the cheap part. Reading the request and writing the reply each take a system call, and those cost far more.",
      then: "With one thread, the lane is mostly blue reads and green writes. That is the work that other threads could share.",
      single: "See one thread work alone",
      note: "Times are modelled, from costs measured on a real Redis server.",
    },
    gain: {
      title: "How much faster?",
      body: "Only the reading and writing are shared. Polling and executing stay on one thread, and they set a ceiling that no number of threads can lift. This is **Amdahl’s law**.",
      compare: "Race one thread against several",
      then: "Threaded writes alone give a part of the gain. Choose them in the “Beside” menu to see how much.",
      try: "Set 16 cores, then try 2, 4, 8 and 16 threads. How much does each doubling add?",
    },
    spinning: {
      title: "Threads are not free",
      body: "A waiting I/O thread **spins**, and keeps a core busy. With more threads than cores, the barrier waits for threads that are not even running.",
      crowd: "Put 8 threads on 2 cores",
      then: "So that they do not spin for nothing, Redis **parks** the threads whenever fewer than two replies per thread are waiting.",
      try: "With 4 threads on 4 cores, find the fewest clients that wake the threads.",
      note: "`io-threads` is fixed at start-up, so changing it restarts the run. Redis 8 ignores `io-threads-do-reads`: its threads always do both.",
    },
  },
};

export default { reactor, "io-threads": ioThreads };
