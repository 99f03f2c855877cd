const topic = "Persistence";

const thinkTime = {
  title: "Think time",
  about: "A client’s average pause between a reply and its next INCR.",
};

const outage = {
  crash: {
    title: "The crash",
    about: "The server gets no chance to save. What is in the files now is all that it will have.",
  },
  recovered: {
    title: "Back from the files",
    about:
      "A new process has loaded the files. Its counters are compared with the last answers that clients got.",
  },
};

const rdbSnapshot = {
  topic,
  title: "RDB snapshots",
  about:
    "How the whole data set gets into one file while clients keep writing, what the fork costs, and what a crash loses.",
  variants: {
    save: { title: "SAVE", about: "An operator’s snapshot is written by the main thread." },
    bgsave: { title: "BGSAVE", about: "An operator’s snapshot is written by a forked child." },
  },
  knobs: {
    keys: { title: "Keys", about: "Items of 100 bytes. Saving and forking both grow with them." },
    thinkTime,
    saveSeconds: {
      title: "Seconds",
      about:
        "The m of “save m n”: more than this many whole seconds must have passed since the last save.",
    },
    saveChanges: {
      title: "Changes",
      about: "The n: there must also have been at least this many changes.",
    },
  },
  moments: {
    "save-starts": {
      title: "The save starts",
      about: "The file will hold the data exactly as it is at this instant.",
    },
    "half-written": {
      title: "Half written",
      about: "The new file has a temporary name, and `dump.rdb` is still the old, whole snapshot.",
    },
    renamed: {
      title: "The rename",
      about: "The temporary file has been synced, and takes the name `dump.rdb` in one step.",
    },
    "rule-fires": {
      title: "A rule fires",
      about: "The timer finds both conditions of a rule met. A rule always forks, as BGSAVE does.",
    },
    ...outage,
  },
  guide: {
    fork: {
      title: "A picture of memory",
      body: "A snapshot is the whole data set at one instant. For `BGSAVE`, Redis **forks**: the child sees memory frozen at that instant, and writes it out while the parent serves clients.",
      play: "Watch a snapshot",
      then: "Nothing is copied at first. The kernel copies a page only when the parent writes to it: **copy-on-write**. So the extra memory depends on the writes, not on the size of the data.",
      note: "Times are modelled. The lab assigns keys to pages by a hash.",
    },
    blocking: {
      title: "SAVE or BGSAVE",
      body: "`SAVE` does the same work on the main thread, so every client waits for all of it. `BGSAVE` is not free either: clients wait for the fork.",
      compare: "Run them side by side",
      latency: "See what the clients felt",
      try: "Double the keys. What happens to the fork, and to SAVE’s pause?",
    },
    rules: {
      title: "What save m n means",
      body: "It does not mean “n keys within m seconds”. It needs **at least n changes**, and **more than m seconds** since the last save. Changing one key n times counts.",
      then: "Whatever changes after a snapshot begins is in memory only. That is the **loss window**.",
      try: "Kill the process just before a snapshot is renamed, and then just after. Start the server each time, and compare the losses.",
    },
    file: {
      title: "Inside the file",
      body: "Click `dump.rdb` to read it. It holds data, not commands, so it is compact and loads quickly.",
      small: "Use ten keys",
      then: "Add a key of your own, save, and look for it:",
      note: "`FLUSHALL` also saves an empty snapshot, if there are save rules. `FLUSHDB` empties only the selected database, and saves nothing. Redis 7.2 writes RDB version 11, and 7.4 version 12.",
    },
  },
};

const aofFsync = {
  topic,
  title: "AOF and fsync",
  about:
    "A write passes a buffer and the page cache on its way to the disk. What a killed process and a power cut each lose, and what safety costs.",
  variants: {
    always: { title: "always", about: "The main thread syncs before it replies." },
    everysec: { title: "everysec", about: "The default: a background thread syncs each second." },
    no: { title: "no", about: "Redis never syncs. The kernel does, about every 30 seconds." },
  },
  knobs: {
    clients: { title: "Clients", about: "Each sends one INCR, and waits for its reply." },
    thinkTime,
    cutAt: { title: "Power cut at", about: "The kernel writes its cache back at 30 s and 60 s." },
  },
  moments: {
    buffered: {
      title: "In the buffer",
      about:
        "The first `INCR` has run. Step forward to follow it: the buffer is written before the reply is.",
    },
    "first-fsync": {
      title: "The first fsync",
      about: "Only an fsync moves writes from the page cache to the disk, unless the kernel does.",
    },
    "last-look": {
      title: "Just before the cut",
      about: "Read off what a power cut would lose now, and what a kill would.",
    },
    ...outage,
  },
  guide: {
    path: {
      title: "Written is not yet safe",
      body: "The **append-only file** logs each write. `write()` only hands it to the kernel’s **page cache**, which is memory too. It takes an **fsync** to get it onto the disk.",
      play: "Run into a power cut",
      then: "`appendfsync` says when. With `everysec`, the default, the loss window opens and closes once a second.",
      note: "Times are modelled, with a disk that takes 1 ms for an fsync.",
    },
    faults: {
      title: "A kill is not a power cut",
      body: "The page cache belongs to the kernel, and outlives the process. Even with `no`, a killed Redis loses nothing that it has answered.",
      compare: "Compare everysec with no",
      try: "Before the power fails, press **Kill the process**, then **Start server**. How many writes were lost? And after the power cut?",
    },
    always: {
      title: "The price of always",
      body: "`always` does not “lose one command”. It loses nothing that was answered, because the reply waits for the fsync.",
      compare: "Compare always with everysec",
      throughput: "See what it costs",
      then: "One fsync covers all the writes of a turn of the loop, so more clients share its cost.",
      try: "Run with 1 client, and then with 20. How does the gap change?",
    },
    limits: {
      title: "About a second, not at most",
      body: "If the previous fsync is still running, `everysec` holds new writes in its buffer for up to two seconds, and answers them anyway. On a slow disk it can lose two seconds or more.",
      then: "The policy can be changed while the server runs. A restart forgets that, unless it is in `redis.conf`.",
      try: "With `no`, move the power cut from 29.7 s to 30.7 s. Why does the later cut lose less?",
      note: "Since Redis 7.2, a client can wait for the fsync of its own writes with `WAITAOF`.",
    },
  },
};

const aofRewrite = {
  topic,
  title: "AOF rewrite",
  about:
    "How a growing log is replaced by a compact base without a moment of danger, and how a torn log is repaired.",
  variants: {
    rewrite: { title: "Whole rewrite", about: "The rewrite finishes before the power fails." },
    "crash-midway": { title: "Crash midway", about: "The power fails at a step of the rewrite." },
    "torn-tail": {
      title: "Torn tail",
      about: "No rewrite. The power fails during an fsync, between two pages of one command.",
    },
  },
  knobs: {
    keys: { title: "Keys", about: "Items of 100 bytes, which make up the base." },
    logged: { title: "Logged", about: "INCRs of 80 counters that are in the log at the start." },
    thinkTime,
    crashStep: {
      title: "Crash step",
      about: "The numbered step at which “Crash midway” loses power. The others ignore it.",
    },
  },
  moments: {
    "rewrite-starts": {
      title: "The rewrite starts",
      about: "The parent opens a new increment for the writes to come, and forks.",
    },
    "half-written": {
      title: "Half a base",
      about: "The manifest does not name the child’s file, so a restart would ignore it.",
    },
    "manifest-swapped": {
      title: "The manifest is swapped",
      about: "One rename puts the new base in force, and makes the old files history.",
    },
    ...outage,
  },
  guide: {
    parts: {
      title: "A log that only grows",
      body: "A counter raised a thousand times is a thousand commands in the log, and one number in memory. A **rewrite** saves memory as a new **base**, and drops the old log.",
      play: "Watch a rewrite",
      then: "Meanwhile new writes go to a new **increment**. A small **manifest** names the files that count. Click it to read it.",
      note: "Before Redis 7.0 the AOF was one file, and the writes made during a rewrite were buffered in memory.",
    },
    crash: {
      title: "Safe at every step",
      body: "Nothing old is deleted until the new manifest is on disk. At every instant, the manifest names a whole set of files.",
      play: "Cut the power midway",
      then: "Here `appendfsync` is `always`, so any lost write would be the rewrite’s fault.",
      try: "Set the crash step to each of 1 to 7. Which files does the restart load? Is anything ever lost?",
    },
    torn: {
      title: "Half a command",
      body: "A disk writes pages, not commands. If the power fails during an fsync, the log can end in the middle of one.",
      play: "Tear the log",
      then: "At start-up Redis cuts the half off, as `aof-load-truncated` allows. `redis-check-aof --fix` does the same: it only truncates, and brings nothing back.",
      try: "Pause while the server is down, and click the torn file. Had that command been answered?",
    },
    formats: {
      title: "AOF beside RDB",
      body: "An AOF is not all slow replay: its base is an RDB file, and only the increments are commands. Just after a rewrite, it is nearly as small and as quick as a snapshot.",
      compare: "Compare with no rewrite",
      then: "The summary gives the size and load time of each AOF, and of a snapshot of the same data. To get a base of commands instead:",
    },
  },
};

export default {
  "rdb-snapshot": rdbSnapshot,
  "aof-fsync": aofFsync,
  "aof-rewrite": aofRewrite,
};
