export const loop = {
  sideName: "{{name}}: ",
  mainThread: "main thread",
  theMainThread: "The main thread",
  ioThread: "I/O thread {{lane}}",
  asleep: "asleep",
  oneThread: "one thread, round and round",
  onlyWhenFull: "only for a reply that did not fit",
  reactor:
    "The dispatcher of the Reactor pattern. Each turn it asks which sockets are ready, calls the handler of each in order, runs the timers that are due and finishes in beforeSleep. There is no queue and no worker: a handler that takes long holds up everything else.",
  roles: {
    reactor: "Reactor",
    demultiplexer: "Demultiplexer",
    acceptor: "Acceptor",
    handler: "Handler",
  },
  nodes: {
    poll: {
      title: "poll",
      about:
        "One system call watches every socket and returns only those that are ready, so idle clients cost nothing. This is the one place where the thread sleeps, and it sleeps no longer than the next timer allows.",
    },
    accept: {
      title: "accept",
      about:
        "Runs when the listening socket is ready. It takes each waiting connection from the backlog, gives it a client record and asks the poll to watch it.",
    },
    read: {
      title: "read",
      about:
        "Runs when a client's socket has bytes. One system call moves them from the kernel to the query buffer, where they are parsed. Every whole command then runs at once.",
    },
    execute: {
      title: "execute",
      about:
        "Commands run one at a time and are never interrupted, which makes each one atomic without a lock. The reply only goes into a buffer here. While a slow command runs, nobody else is served.",
    },
    write: {
      title: "write",
      about:
        "Most replies never come here: beforeSleep writes them directly. Only when the socket is full, or a reply is over the 64 KB that one client may send in a turn, is this handler installed to send the rest. Real Redis checks the 64 KB between writes, so it can send one large value whole.",
    },
    timers: {
      title: "timers",
      about:
        "One timer does all the housekeeping, hz times a second. It runs on the same thread, after the sockets have been served, so a slow command makes it late.",
    },
    beforeSleep: {
      title: "beforeSleep",
      about:
        "The last work of every turn, before the thread may sleep in the poll. This is where replies are normally written: one system call for each client, however many commands it sent.",
    },
  },
  tasks: {
    cronClients: {
      title: "clients",
      about: "Closes clients that have been idle for longer than the timeout setting allows.",
    },
    cronExpiry: {
      title: "expiry",
      about:
        "Samples keys that have a TTL and deletes the expired ones, for at most a quarter of the time between two ticks.",
    },
    cronTables: {
      title: "tables",
      about: "Shrinks sparse hash tables, and spends up to a millisecond on an unfinished rehash.",
    },
    flushAof: {
      title: "AOF",
      about:
        "Writes this turn's commands to the append-only file, before any of their replies leaves. appendfsync says whether the thread then waits for the disk.",
    },
    timeouts: {
      title: "timeouts",
      about:
        "Answers blocked clients whose time is up. It is checked once a turn, so an idle server can be up to one timer tick late.",
    },
    threadedReads: {
      title: "threaded reads",
      about:
        "While the I/O threads are awake, the read handler only notes that a client is ready. Here the threads read and parse in parallel, and then the main thread runs the commands.",
    },
    fastExpiry: {
      title: "expiry",
      about:
        "A short expiry pass of at most a millisecond. It runs only when the timer is falling behind with expired keys.",
    },
    unblocked: {
      title: "unblocked",
      about: "Runs the commands that clients sent while they were blocked.",
    },
    replies: {
      title: "write replies",
      about:
        "Writes each client's reply buffer straight to its socket. A socket nearly always has room, so asking the poll first would only waste a turn.",
    },
    close: {
      title: "close",
      about: "Frees the clients that hung up or were dropped, now that nothing is using them.",
    },
  },
  cron: { every: "every {{time}}", dueIn: "in {{time}}", due: "due now" },
  ready: {
    title: "ready list: {{total}}",
    none: "no socket is ready",
    usually: "{{ready, noun(singular: socket)}} ready a turn, on average",
    accept: "new client",
    read: "readable",
    write: "writable",
    about: {
      accept: "Connections wait in the backlog, so the loop calls the accept handler.",
      read: "Bytes wait in this socket's kernel buffer, so the loop calls the read handler.",
      write: "This socket has room for the rest of a reply, so the loop calls the write handler.",
    },
  },
  sockets: {
    handles: {
      title: "Handles",
      about:
        "The Reactor pattern's word for what is watched: here sockets, each known by its file descriptor (fd). ❯ marks a console of yours. A dashed buffer shows bytes that are not in it just now, such as the last to pass through, and ↵ stands for the \\r\\n that ends each line of RESP.",
    },
    listener: {
      title: "Listening socket",
      short: "listen",
      about:
        "The kernel completes new connections by itself and keeps them in this socket's backlog until Redis accepts them.",
    },
    kernel: {
      title: "kernel buffer",
      about:
        "Bytes that have arrived and that Redis has not read. The kernel keeps receiving while Redis is busy, so this is where requests pile up.",
    },
    query: {
      title: "query buffer",
      about:
        "Bytes that Redis has read, and the command parsed from them. Half a command waits here for its other half.",
    },
    reply: {
      title: "reply buffer",
      about: "Replies in RESP, which wait here until beforeSleep writes them to the socket.",
    },
    backlog_zero: "backlog: nobody is waiting to connect",
    backlog_one: "backlog: {{count}} connection",
    backlog_other: "backlog: {{count}} connections",
    blockedOn: "blocked on {{keys}}",
    remaining: "{{time}} left",
    forEver: "no timeout",
    none: "No client has connected yet.",
    more: "+{{hidden}} more",
    total: "{{total, noun(singular: client)}}",
    summary:
      "With requests still unread: {{unread}}. With replies still unsent: {{unsent}}. Blocked: {{blocked}}.",
  },
  chips: {
    unread: "unread",
    read: "reading",
    parsed: "parsed",
    execute: "running",
    reply: "reply",
    write: "writing",
    blocked: "blocked",
    idle: "idle",
    ran: "ran",
  },
  strip: {
    turn: "Turn {{turn}}",
    shares: "Time shares",
    typed: "Your command",
    modelled: "modelled",
    tooFast: "Percentages are of modelled time. Dashed buffers show what last passed through.",
  },
  detail: {
    close: "Close",
    client: "Client {{client}}",
    socket: "Socket fd {{fd}}, connected from {{address}}.",
    yourSocket: "Your console: socket fd {{fd}}, connected from {{address}}.",
    blocked: "Blocked on {{keys}} ({{remaining}}); the server carries on without it.",
    full: "The socket is full, so the rest of the reply waits for the write handler.",
    gone: "This client is no longer among those shown.",
    parsed: "parsed",
    lastRead: "last read",
    lastWritten: "last written",
    took: "took",
    tookOn: "{{time}} (modelled), {{thread}}",
    bytes: "bytes",
    goThere: "Go to this step",
  },
  stepNames: {
    poll: "poll",
    accept: "accept",
    read: "read",
    execute: "execute",
    write: "write",
    close: "close",
    beforeSleep: "beforeSleep",
    fastExpiry: "fast expiry",
    deal: "deal",
    barrier: "barrier",
    park: "park",
    cronClients: "cron clients",
    cronExpiry: "cron expiry",
    cronTables: "cron tables",
    cronChild: "cron child",
    cronMode: "cron peers",
    peer: "peer",
    evictionTimer: "evict",
    flushAof: "write AOF",
  },
  steps: {
    pollTimer: "The poll returns with no socket ready, because the timer is due.",
    pollWoke_one: "After {{slept}} asleep, the poll wakes the thread: one socket is ready.",
    pollWoke_other:
      "After {{slept}} asleep, the poll wakes the thread: {{count}} sockets are ready.",
    pollAtOnce_one: "The poll returns without sleeping: one socket became ready meanwhile.",
    pollAtOnce_other:
      "The poll returns without sleeping: {{count}} sockets became ready meanwhile.",
    accept:
      "The accept handler takes a connection from the backlog: it is now {{client}}, and the poll watches its socket, fd {{fd}}.",
    read: "The read handler moves {{size}} from {{client}}'s kernel buffer to its query buffer, and parses {{command}}.",
    readHungUp: "Reading from {{client}} gives no bytes, which means that it has hung up.",
    readPartial:
      "{{thread}} reads {{size}} from {{client}}, but has no command to run yet, so the bytes stay in the query buffer.",
    readInParallel:
      "{{thread}} reads {{size}} from {{client}} and parses {{command}}, which must wait until every thread has finished.",
    execute:
      "The main thread runs {{command}} for {{client}}. The reply goes into a buffer, to be written in beforeSleep.",
    executeUnanswered:
      "The main thread runs {{command}} for {{client}}, and moves on without a result: a client may wait, but the loop never does.",
    executeUnfinished:
      "The main thread is inside the script of {{command}} from {{client}}. No other client's command runs until it ends.",
    executeResumed: "{{client}} is no longer blocked, so beforeSleep runs its {{command}}.",
    executeAfterBarrier:
      "The main thread runs {{command}} for {{client}}. The I/O threads only spin meanwhile, so no data needs a lock.",
    write:
      "beforeSleep writes {{client}}'s reply, {{size}}, straight to its socket. It fits, so no write handler is needed.",
    writePartial:
      "{{thread}} writes {{size}} to {{client}}, and leaves {{unsent}} to the write handler so that others need not wait.",
    writeHandler:
      "{{client}}'s socket has room, so the write handler sends another {{size}}, which leaves {{unsent}}.",
    writeInParallel:
      "{{thread}} writes {{client}}'s reply, {{size}}, while the other threads see to theirs.",
    close: "beforeSleep frees {{client}} and closes its socket, now that nothing is using it.",
    beforeSleep:
      "The ready list has been handled, so beforeSleep begins: the work that must be done before the thread may sleep.",
    beforeSleepTimedOut_one:
      "beforeSleep finds a blocked client whose time is up, and answers nil.",
    beforeSleepTimedOut_other:
      "beforeSleep finds {{count}} blocked clients whose time is up, and answers nil.",
    cronClients: "The timer is due, so serverCron runs on the same thread, checking clients first.",
    cronClientsTimedOut_one: "serverCron closes a client that has been idle for too long.",
    cronClientsTimedOut_other:
      "serverCron closes {{count}} clients that have been idle for too long.",
    noExpiry: "The expiry cycle finds no key with a TTL to sample.",
    cronExpiry:
      "serverCron samples keys with a TTL, since nobody may ever ask for them again: {{sampled}} checked, {{expired}} deleted.",
    fastExpiry:
      "Expired keys are piling up, so beforeSleep adds a short pass: {{sampled}} checked, {{expired}} deleted.",
    cronTables: "serverCron checks the hash tables, and finds no rehash to help along.",
    evictionTimer:
      "A timer brings memory down to maxmemory a slice at a time, so that clients are served in between. Keys evicted in this slice: {{evicted}}.",
    cronMode: {
      cluster: "clusterCron pings other nodes, and looks for any that have gone silent.",
      sentinel: "Sentinel's timer pings the servers that it watches, and acts on their silence.",
    },
    peer: {
      replication: "replication link",
      sentinel: "Sentinel link",
      bus: "cluster bus link",
      accepted: "A {{link}} from {{peer}} is accepted.",
      connected: "The {{link}} to {{peer}} has connected.",
      read: "The handler of the {{link}} with {{peer}} reads {{size}} and acts on it.",
      write: "The {{link}} with {{peer}} has room again: {{size}} written.",
      closed: "The {{link}} with {{peer}} has ended.",
    },
    cronChild: {
      snapshot: {
        forked: "A snapshot is due, so serverCron forks a child process to write it.",
        ended: "serverCron notices that the child writing the snapshot has ended.",
      },
      rewrite: {
        forked: "serverCron forks a child process to rewrite the append-only file.",
        ended: "serverCron notices that the rewriting child has ended, and deals with its file.",
      },
    },
    flushAof: {
      written:
        "Before any reply leaves, {{size}} of commands go to the append-only file. They are in the page cache, not yet on the disk.",
      synced:
        "The main thread writes {{size}} to the append-only file and waits for fsync. No reply leaves until the disk is done.",
      syncing:
        "The main thread writes {{size}} to the append-only file, and leaves this second's fsync to a background thread.",
      onlySyncing: "A new second has begun, so a background thread syncs the append-only file.",
      postponed:
        "An fsync is still running, so {{size}} of commands stay in the AOF buffer. Their replies leave all the same.",
      failed: "The append-only file cannot be written, so further writes will be refused.",
    },
    cronRehash: "serverCron moves buckets of an unfinished rehash, for a millisecond at most.",
    deal: {
      read: "The main thread deals the readable sockets ({{count}}) round-robin to the threads, and takes a share itself.",
      write:
        "The main thread deals {{count}} pending replies round-robin to {{threads}} threads, and takes a share itself.",
    },
    dealWoke:
      "{{count}} replies are pending, at least two for each of {{threads}} threads, so the main thread wakes the others and deals.",
    barrier: {
      read: "Every thread has finished reading, so the main thread passes the barrier and may run the commands.",
      write:
        "Every thread has finished writing, so the main thread passes the barrier and goes on.",
    },
    park: "The pending replies ({{count}}) are fewer than two for each thread, so the I/O threads are parked and stop burning their cores.",
  },
  caption: {
    stopped: "The server is not running, so its loop has stopped.",
    noClients:
      "The loop sleeps in the poll, and wakes {{hz}} times a second for its timer. Type a command below to see the way it takes.",
    asleep:
      "No socket is ready, so the thread sleeps in the poll until bytes arrive or the timer is due, in {{time}}.",
    shares_one:
      "One thread serves one client, and is asleep {{asleep}} of the time. Pause or slow down to follow single steps.",
    shares_other:
      "One thread serves {{count}} clients, and is asleep {{asleep}} of the time. Pause or slow down to follow single steps.",
    saturated:
      "Some socket is always ready, so the one thread never gets to sleep. Pause or slow down to follow single steps.",
    stalledAlone:
      "{{client}}'s {{command}} holds the only thread for {{time}}, and nothing else can happen until it ends.",
    stalled_one:
      "{{client}}'s {{command}} holds the only thread for {{time}}, so another client's request waits unread in the kernel.",
    stalled_other:
      "{{client}}'s {{command}} holds the only thread for {{time}}, so the requests of {{count}} clients pile up unread in the kernel.",
    typed:
      "Your {{command}} was read, run and answered in one turn of {{time}}; the reply left in beforeSleep. Click a step to go there.",
    typedLarge:
      "Your {{command}} ran in one turn of {{time}}, but its reply was too large for one write, so the write handler took over.",
    typedBlocked:
      "Your {{command}} is blocked on {{keys}} ({{remaining}}). Only this client waits: the loop goes on serving the others.",
    typedUnanswered:
      "Your {{command}} was read and run in one turn of {{time}}, which ended with no reply for it to write.",
  },
};

declare module "i18next" {
  interface Catalogues {
    loop: typeof loop;
  }
}
