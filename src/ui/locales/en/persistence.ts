export const persistence = {
  writes_one: "{{n}} write",
  writes_other: "{{n}} writes",
  keys_one: "{{n}} key",
  keys_other: "{{n}} keys",
  figures: {
    label: "Figure",
    path: "The way of a write",
    snapshot: "RDB snapshot",
    rewrite: "AOF rewrite",
  },
  actions: { kill: "Kill the process", power: "Cut the power", start: "Start server" },
  faults: { kill: "killed", power: "power cut" },
  path: {
    memory: "Memory",
    buffer: "AOF buffer",
    pageCache: "Page cache",
    disk: "Disk",
    inProcess: "in the process",
    writeback: "writeback {{left}}",
    syncs_one: "{{n}} fsync",
    syncs_other: "{{n}} fsyncs",
    loses: { power: "A power cut now loses", kill: "A kill loses" },
    lost: { power: "The power cut lost", kill: "The kill lost" },
    noProcess: "The process is gone",
    nothing: "nothing",
    nothingAnswered: "nothing answered",
    safe: "survives both",
    append: "append",
    appendWhen: "as it executes",
    writeWhen: "before the reply",
    policy: {
      always: "before the reply",
      everysec: "next in {{left}}",
      no: "left to the kernel",
    },
    syncing: {
      main: "clients are waiting",
      background: "in the background",
      kernel: "the kernel is at it",
    },
    off: "appendonly is no: writes stay in memory until a snapshot.",
    starting: "The AOF is not in force until its first base has been written.",
  },
  risk: { title: "Answered writes that a power cut would lose", synced: "fsync", saved: "saved" },
  lanes: {
    main: "main thread",
    child: "child",
    serving: "serves clients",
    wait: "stall",
    noChild: "No child: every client waits for all three steps",
    cut: "interrupted",
  },
  steps: {
    increment: "new incr",
    fork: "fork",
    write: "write temp file",
    writeBase: "write base",
    sync: "fsync",
    rename: "rename",
    manifest: "swap manifest",
    delete: "delete old",
  },
  stepAbout: {
    increment: "New writes go to a fresh increment, which is added to the manifest.",
    fork: "The kernel copies the page table, not the data. Clients wait meanwhile.",
    write: "The data, as it was at the start, goes to a temporary file.",
    sync: "The temporary file is forced from the page cache to the disk.",
    rename:
      "The finished file takes its proper name, in one step. A new base first waits for the parent’s timer.",
    manifest: "A new manifest replaces the old one. Only now does the rewrite take effect.",
    delete: "The files that the manifest no longer needs are removed.",
  },
  pages: {
    none: "After a fork, the memory pages that parent and child share appear here.",
    noFork: "SAVE does not fork, so it needs no extra memory.",
    shared: "{{n}} pages shared",
    copied: "{{n}} copied on write: +{{size}}",
    shown: "first {{n}} drawn",
  },
  rules: {
    none: "No save rules: only SAVE and BGSAVE take a snapshot.",
    seconds: "{{elapsed}} s, needs > {{needed}}",
    and: "and",
    changes: "{{n}} / {{needed, noun(singular: change)}}",
  },
  status: {
    files: "Files",
    hint: "Click one to read its bytes. Hatched: not yet synced.",
    size: "The AOF is {{size}}.",
    growing: "The AOF is {{size}}, and rewrites itself above {{limit}}.",
    lost_one: "{{n}} answered write lost",
    lost_other: "{{n}} answered writes lost",
    kept: "No answered write lost",
    stopped: "The server is down.",
    loading: "The server is loading.",
    loaded: "Restarted in {{time}}.",
    repaired: "Cut {{size}}, restarted in {{time}}.",
  },
  files: { none: "No files yet.", more: "and {{n}} more", torn: "torn tail" },
  roles: {
    manifest: "file list",
    base: "base",
    increment: "log",
    history: "replaced",
    snapshot: "snapshot",
    temporary: "temp",
    unused: "left over",
    settings: "settings",
  },
  roleAbout: {
    manifest: "names the files to load",
    base: "loaded first",
    increment: "replayed on top",
    history: "replaced, to delete",
    snapshot: "snapshot, not the AOF’s",
    temporary: "not in the manifest yet",
    unused: "left over, ignored",
    settings: "settings",
  },
  bytes: {
    back: "Back to the figure",
    label: "Annotated bytes",
    range: "bytes {{from}}–{{to}} of {{n}}",
    position: "Position in the file",
    first: "First page",
    previous: "Previous page",
    next: "Next page",
    last: "Last page",
    empty: "This file is empty.",
    gone: "No file has this name now. It has been renamed or deleted, or is still to come.",
    unsynced: "↓ From byte {{n}} on, only in the page cache: a power cut loses this",
    piece: "Offset {{at}}, length {{n}}",
  },
  storedAs: { integer: "{{name}} (as an integer)", compressed: "{{name}} (LZF)" },
  pieces: {
    magic: "magic",
    version: "version",
    aux: "aux",
    "aux-name": "name",
    "aux-value": "value",
    function: "function library",
    "library-code": "Lua source",
    "select-db": "database",
    resize: "keys",
    "resize-deadlines": "with a TTL",
    "slot-info": "slot",
    deadline: "expires at",
    idle: "idle time",
    frequency: "frequency",
    type: "type",
    key: "key",
    length: "len",
    "compressed-length": "expands to",
    count: "count",
    string: "value",
    element: "element",
    member: "member",
    score: "score",
    field: "field",
    value: "value",
    container: "node kind",
    listpack: "listpack",
    intset: "intset",
    ziplist: "ziplist",
    zipmap: "zipmap",
    "node-key": "node’s first id",
    "stream-id": "id",
    "stream-counter": "counter",
    group: "group",
    consumer: "consumer",
    time: "time",
    module: "module",
    "filter-items": "items",
    "filter-setting": "filter setting",
    "filter-bits": "filter’s bits",
    end: "end of file",
    checksum: "CRC64",
    trailing: "after the end",
    unreadable: "unreadable",
    unfinished: "the file stops here, unfinished",
    annotation: "annotation",
    torn: "torn: half a command",
  },
  caption: {
    side: "{{title}}: {{text}}",
    compared: {
      kill: "Both were killed at the same instant. Answered writes lost: {{left}} with “{{leftTitle}}”, {{right}} with “{{rightTitle}}”.",
      power:
        "Both lost power at the same instant. Answered writes lost: {{left}} with “{{leftTitle}}”, {{right}} with “{{rightTitle}}”.",
      saving:
        "SAVE writes the file on the main thread, so nobody is served. BGSAVE leaves that to a child, and pays in copied pages.",
      pause:
        "Both have saved their data. Clients waited {{left}} with “{{leftTitle}}”, and {{right}} with “{{rightTitle}}”.",
    },
    loading: {
      aof: "The server is starting: it loads the base, then replays each increment that the manifest names.",
      rdb: "The server is starting: it loads the last snapshot, if there is one, and serves nobody until it has.",
    },
    refused: "The server could not start. {{failure}}",
    shutDown:
      "The server has shut down. Its next start will have what these files hold, and no more.",
    torn: "The power failed during an fsync. Only whole pages reached the disk, so the log ends with {{size}} of half a command. Click the file to see it.",
    interrupted: {
      snapshot:
        "The crash cut the save short. It was writing under a temporary name, so the previous snapshot, if any, is untouched.",
      early:
        "The crash came before the new manifest was safe. The old base and its increments still hold everything that was synced.",
      late: "The crash came just after the swap. Whichever manifest reached the disk, every file that it names is still there.",
    },
    crash: {
      rdb_one: "Memory is gone, and with it the one change made since the last snapshot began.",
      rdb_other:
        "Memory is gone, and with it the {{n}} changes made since the last snapshot began.",
      killKept:
        "The process is dead, but the page cache belongs to the kernel. Every answered write was already there or on disk.",
      killLost:
        "The process died while a slow fsync held writes back in its buffer. Answered writes lost: {{n}}.",
      powerKept: "The page cache is gone, but every answered write had already been synced.",
      powerLost:
        "The page cache is gone, and with it everything since the last fsync. Answered writes lost: {{n}}.",
    },
    restarted: {
      aof: "The server loaded its AOF in {{time}}. {{outcome}}",
      rdb: "The server came back with its last snapshot, in {{time}}. {{outcome}}",
      repaired:
        "The server cut the {{size}} of half a command off its AOF, and loaded the rest in {{time}}. {{outcome}}",
    },
    allThere: "Every write that a client was told had succeeded is there.",
    missing_one: "{{n}} write that a client was told had succeeded is not there.",
    missing_other: "{{n}} writes that clients were told had succeeded are not there.",
    fork: "The fork copies the page table, not the data. It is short, but it grows with memory, and every client waits for it.",
    path: {
      off: "The AOF is off, so only snapshots reach the disk. CONFIG SET appendonly yes turns it on.",
      starting: "The AOF has been turned on. A child must write its first base before it counts.",
      always:
        "Each turn of the loop writes its commands and waits for fsync before it replies. An answer means that the write is on disk.",
      everysec:
        "Replies leave once a write is in the page cache. A thread syncs that each second, so a power cut costs about a second.",
      no: "Redis never asks for an fsync. Writes pile up in the page cache until the kernel writes them back, about every 30 seconds.",
      buffered:
        "The command has changed memory, and its copy waits in the AOF buffer. Its reply waits too, until beforeSleep has written the buffer.",
      postponed:
        "An fsync is still running, so Redis keeps new writes in its buffer, for up to two seconds, and answers them anyway.",
      syncing:
        "The main thread is waiting for fsync. The replies to these writes, and all other clients, wait with it.",
    },
    snapshot: {
      waiting:
        "Changes since the last snapshot exist only in memory. A rule starts a BGSAVE when both of its conditions hold.",
      noRules: "With no save rules, changes stay in memory until someone sends SAVE or BGSAVE.",
      ignored:
        "Send SAVE or BGSAVE to watch a snapshot being made. While the AOF is on, a restart loads that instead.",
      blocking:
        "SAVE writes the whole data set on the main thread. No client is served until the file has been synced and renamed.",
      writing:
        "The child writes the data as it was at the fork, while the parent serves clients. Each page that the parent changes is copied first.",
      finishing:
        "The temporary file is synced, then renamed over the old snapshot. A crash leaves one whole file or the other.",
      done: {
        save: "SAVE stopped every client for {{pause}}. Each change since then is at risk until the next snapshot.",
        bgsave:
          "The snapshot took {{time}}, but clients waited only for the {{pause}} fork. Copy-on-write cost {{copied}}. Changes since the fork are not in it.",
      },
    },
    rewrite: {
      waiting:
        "The increment keeps every write, even those long since overwritten. BGREWRITEAOF replaces it with the data as it is now.",
      increment:
        "First a new increment is opened and added to the manifest. It will take the writes that come during the rewrite.",
      write:
        "The child writes a new base from memory, never reading the old log. The manifest still names the old files, so a crash costs nothing.",
      sync: "The child syncs the new base. The disk is busy, so the parent’s own fsyncs wait behind it.",
      rename:
        "The new base is safe on disk. The parent notices at its next timer tick, and moves it into the AOF folder.",
      manifest:
        "A new manifest is written under a temporary name and renamed. That one rename switches from the old files to the new.",
      delete: "The manifest names the new base. Only now are the old base and increments deleted.",
      done: "The rewrite is done: a base of {{size}} stands for every earlier write, and the log goes on in the new increment.",
    },
    bytes: {
      rdb: "An RDB holds the data itself: a header, then a type, a key and a value for each key, and a checksum at the end.",
      aof: "An AOF holds commands, in the same RESP that clients send. Each ↵ is the two bytes CR LF.",
      text: "This file is plain text. Redis replaces it whole, by renaming a temporary file over it.",
      torn: "The file ends in the middle of a command. With aof-load-truncated on, the next start cuts that half off. Nothing can restore it.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    persistence: typeof persistence;
  }
}
