export const threads = {
  sockets: "sockets",
  turn: "turn {{turn}}",
  next: "next: {{clients}}",
  alone:
    "io-threads is 1, the default, so there are no I/O threads: the main thread does it all. Its last whole turn, by kind of work:",
  shareable: "threads could share it",
  mainOnly: "main thread only",
  lanes: {
    mainShort: "main",
    ioShort: "I/O {{lane}}",
    main: "The only thread that runs commands. It counts as one of the io-threads: it deals the clients out, handles its own share, and then spins until the others have finished.",
    io: "An I/O thread only reads and parses, or only writes, for the clients that it was dealt. It never touches the data. Since Redis 8, each one runs an event loop of its own.",
  },
  axis: {
    end: "{{span}} {{symbol}}, modelled",
    ownScale: "own scale: {{span}} {{symbol}}, modelled",
    barrier: "barrier",
  },
  phases: {
    poll: {
      title: "poll",
      medium: "poll",
      short: "poll",
      about: "One system call tells the main thread which sockets are ready.",
    },
    accept: {
      title: "accept new connections",
      medium: "accept clients",
      short: "accept",
      about: "The main thread takes connections from the backlog. I/O threads never do this.",
    },
    serve: {
      title: "read, then execute, client by client",
      medium: "read, then execute",
      short: "read, execute",
      about:
        "The main thread reads a client and runs its command before it turns to the next. Reads go to the I/O threads only when those are awake and io-threads-do-reads is on.",
    },
    timers: {
      title: "timers",
      medium: "timers",
      short: "cron",
      about: "serverCron does its housekeeping on the main thread.",
    },
    read: {
      title: "read and parse, in parallel",
      medium: "parallel read",
      short: "read",
      about:
        "The ready clients are dealt round-robin. Each thread reads its clients and parses one command from each, but runs none.",
    },
    execute: {
      title: "execute, one at a time",
      medium: "serial execute",
      short: "execute",
      about:
        "The main thread runs every command by itself, so commands stay atomic and the data needs no lock.",
    },
    write: {
      title: "write replies, in parallel",
      medium: "parallel write",
      short: "write",
      about:
        "Clients with replies are dealt round-robin, and each thread writes to its own. No thread reads meanwhile.",
    },
    writeAlone: {
      title: "write replies, one by one",
      medium: "write, one by one",
      short: "write",
      about: "The main thread writes every reply itself, with one system call for each client.",
    },
  },
  waits: {
    atBarrier: "spinning until the others finish",
    spinning: {
      title: "spinning",
      reason: "spinning: nothing to do",
      about:
        "The thread checks a counter over and over. It can start at once when there is work, but it burns a whole core meanwhile.",
    },
    parked: {
      title: "parked",
      reason: "parked: pending replies {{replies}} < 2 × {{threads}} threads",
      about:
        "The thread sleeps on a mutex and costs nothing. With {{threads}} threads, Redis parks them whenever fewer than {{needed}} clients await a reply, and only a write phase wakes them.",
    },
    waking: {
      title: "waking",
      reason: "waking up",
      about: "The thread has been given work, but the kernel needs a moment to run it again.",
    },
    noCore: {
      title: "no core",
      reason: "no core: {{threads}} threads share {{cores}}",
      about:
        "There are more threads ({{threads}}) than cores ({{cores}}). A thread that has finished keeps spinning, so this one waits until the kernel takes the core away, and everyone waits for it at the barrier.",
    },
  },
  runs: {
    accept: "{{steps}} accepts",
    read: "{{steps}} reads",
    execute: "{{steps}} commands",
    write: "{{steps}} writes",
    serve: "read + execute × {{steps}}",
    timer: "{{steps}} timer tasks",
    loop: "{{steps}} loop steps",
    about: "{{time}} in all, modelled. These steps are too brief to draw one by one on this axis.",
  },
  legend: {
    mainThread: "Main thread, last turn:",
    read: "read",
    execute: "execute",
    write: "write",
    other: "poll, other",
    echo: "previous turn",
    aboutEcho:
      "What this turn will do is not known yet, so the faint bars ahead of the playhead show the turn before it.",
    about:
      "The percentage is of the main thread's modelled time in its last whole turn. Reading and writing can be shared among threads; executing cannot.",
  },
  caption: {
    noClients: "No client has connected yet. Play, or type a command below, to see its turn.",
    noCommands: "This turn ran no command, and the main thread is asleep in the poll again.",
    accept: "The main thread accepts the connections that wait in the backlog, one by one.",
    poll: "The main thread asks the kernel which sockets are ready.",
    serve:
      "The main thread takes the ready sockets one by one: it reads, runs the command and moves on.",
    timers: "The timer is due, so the main thread does its housekeeping.",
    read: "The threads read and parse their clients in parallel. No command runs until all of them reach the barrier.",
    execute:
      "The main thread runs the commands one at a time, while the I/O threads wait. That is why the data needs no lock.",
    write:
      "The threads write the {{replies}} replies in parallel, and the main thread waits for the last of them at the barrier.",
    writeAlone:
      "The main thread writes the replies one by one, with a system call for each client.",
    writeParked:
      "Fewer than {{needed}} replies are pending, two for each thread, so the I/O threads stay parked and the main thread writes alone.",
    noCore:
      "I/O thread {{lane}} has work but no core, since spinning threads hold all {{cores}}. Everyone waits for it at the barrier.",
    cost: "{{name}}: {{time}} a command, {{executing}} of it executing.",
    turn_one: "Turn {{turn}} ran one command in {{time}}",
    turn_other: "Turn {{turn}} ran {{count}} commands in {{time}}",
    typedTurn_one: "Your command's turn took {{time}}",
    typedTurn_other: "Your command's turn ran {{count}} commands in {{time}}",
    lessons: {
      single:
        "{{turn}}. The one thread spent {{calls}} of it reading and writing, and {{executing}} executing.",
      parked:
        "{{turn}}, all on the main thread: I/O threads stay parked while fewer than {{needed}} replies are pending.",
      writes:
        "{{turn}}. {{threads}} threads shared the writes, while reading took {{reading}} of the main thread's time.",
      both: "{{turn}}. {{threads}} threads shared the reads and writes; the {{executing}} spent executing cannot be shared.",
      starved:
        "{{turn}}. With more threads ({{threads}}) than cores ({{cores}}), the main thread spent {{spinning}} of it waiting at barriers.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    threads: typeof threads;
  }
}
