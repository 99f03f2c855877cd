/** The inspector's drawings of bitmaps, HyperLogLogs, geo sets and streams. */
export const special = {
  sentences: "{{first}} {{second}}",
  bitmap: {
    bytes: "bytes",
    byte: "byte {{index}}",
    whole: "Ones in the whole string",
    summary: "{{ones}} of {{bits}} bits set, in {{bytes}}",
    sampled: "{{bits}} bits in {{bytes}}; the strip is a sample",
    idle: "A bitmap is an ordinary string. Offset 0 is the highest bit of its first byte.",
    locate: "Offset {{offset}} = 8 × {{byte}} + {{place}}: byte {{byte}}, mask {{mask}}.",
    read: "{{command}} went straight to it.",
    written: "{{command}} touched no other byte.",
    grown: "To reach it, the string grew by {{bytes}}.",
    pastEnd: "Offset {{from}} is past the end. It reads as 0, and the string does not grow.",
    field:
      "{{command}} took the {{width, noun(singular: bit from; plural: bits from)}} offset {{from}} to {{to}} as one integer, highest bit first.",
    counted:
      "{{command}} read all {{bytes}} from offset {{from}} to {{to}}. No count is stored, so its cost grows with the range.",
    searched: "{{command}} read from offset {{from}} and stopped at {{to}}.",
  },
  hll: {
    sparse: "sparse",
    dense: "dense",
    stale: "stale",
    registers: "registers",
    opcodes: "opcodes",
    whole: "In use, of 16,384",
    hashOf: "64-bit hash of {{element}}",
    run_one: "1 zero + 1 = {{value}}",
    run_other: "{{count}} zeros + 1 = {{value}}",
    register: "register {{index}}",
    sparseSummary:
      "≈ {{estimate}} distinct · {{used, noun(singular: register)}} in use · {{size}} of {{limit}} B",
    denseSummary: "≈ {{estimate}} distinct · {{size}} B · six bits each, drawn lowest first",
    header: {
      magic: {
        name: "magic",
        about: "These four letters are all that marks the string as a HyperLogLog.",
      },
      encoding: {
        name: "form",
        about: "1 is sparse and 0 is dense. A dense value never turns sparse again.",
      },
      spare: { name: "unused", about: "Three bytes are kept for later use." },
      cache: {
        name: "last count",
        about:
          "PFCOUNT keeps its answer here, lowest byte first. Raising a register sets the top bit, which marks it stale.",
      },
    },
    zeroRun:
      "{{name}} is {{bits}}: a tag, then the length less one. From register {{first}}, {{length}} in a row hold 0.",
    valueRun:
      "VAL is {{bits}}: a tag, then the value and the length, each less one. From register {{first}}, {{length}} in a row hold {{value}}.",
    held: "Register {{index}} holds {{value}}: the longest run of zeros among its hashes was {{zeros}}.",
    empty: "No hash has chosen register {{index}} yet.",
    raised:
      "The low 14 bits chose register {{index}}, and the zeros before them gave {{value}}. That beats its {{held}}, so it was raised.",
    kept: "The low 14 bits chose register {{index}}, and the zeros before them gave {{value}}. It already held {{held}}, so it stays.",
    madeDense:
      "The sparse form, of {{before}} B (limit {{limit}}), was unpacked into 16,384 six-bit registers. It now takes {{after}} B, and never more.",
    counted:
      "The count comes from how many registers hold each value. It stays in the header until a register is raised.",
    idle: "No element is stored. Each register keeps the longest run of zeros among its hashes, and long runs take many elements.",
  },
  geohash: {
    rank: "rank",
    longitude: "longitude",
    latitude: "latitude",
    width: "cell width",
    members: "members",
    summary: "{{member}}: {{longitude}}°, {{latitude}}° → score {{score}}",
    idle: "The 52 bits of {{member}}’s score halve the world, by longitude and latitude in turn: 1 keeps the east or north. Each square enlarges the last one’s yellow cell.",
    cell: "Scores that share these first {{bits}} bits run from {{lowest}} up to {{past}}: one cell, {{width}} wide. Members in it: {{members}}.",
  },
  search: {
    map: "The searched area over the cell of its centre and the eight cells around",
    skipped: "skipped",
    columns: { order: "cell", scores: "range of scores", measured: "measured", inside: "inside" },
    summary: "{{bits}}-bit cells, {{width}} × {{height}} · ● inside ○ outside, up to 40 a cell",
    story_one:
      "The search read 1 cell as a range of scores, measured {{measured}} of the {{members, noun(singular: member)}}, and found {{inside}} inside.",
    story_other:
      "The search read {{count}} of the nine cells, each a range of scores. It measured {{measured}} of the {{members, noun(singular: member)}}, and found {{inside}} inside.",
    cell: "Cell {{order}} is every score that starts with {{prefix}}. Measured: {{measured}}; inside: {{inside}}.",
    unread: "ANY had found enough before cell {{order}}, so it was never read.",
  },
  stream: {
    nodes: "nodes",
    entries: "entries",
    tree: "Radix tree: the bytes of each node’s first ID → its listpack",
    hidden: "+{{n}} more",
    master: "master entry",
    columns: {
      live: "live",
      deleted: "deleted",
      fieldCount: "fields",
      fields: "field names",
      end: "end",
      flags: "flags",
      ms: "Δ ms",
      seq: "Δ seq",
      values: "values",
      back: "back",
    },
    summary: "length {{entries}} · nodes {{nodes}}",
    idle: "The tree finds a node by ID. Inside it, field names are stored once, and IDs as distances from the first.",
    empty: "The stream has no entries, and so no nodes. It still remembers its last ID.",
    appended: "XADD appended to the last node, storing the ID as a distance from the node’s first.",
    newNode:
      "XADD started a node: the entry’s ID is its key in the tree, and its field names form the master entry.",
    dropped_one: "{{command}} freed a whole node (live entries: {{entries}}).",
    dropped_other: "{{command}} freed {{n}} whole nodes, with {{entries}} entries.",
    flagged_one:
      "{{command}} only flagged an entry as deleted. Its bytes stay until the whole node goes.",
    flagged_other:
      "{{command}} only flagged {{n}} entries as deleted. Their bytes stay until the whole node goes.",
    read_one: "{{command}} found the node in the tree, and walked its listpack to the entry.",
    read_other:
      "{{command}} found where to start in the tree, and walked on through {{n}} entries.",
    masterAbout: "Node {{id}} takes {{total}} B. Its master entry is {{size}} B: {{bytes}}",
    entry: "{{id}} is the node’s ID + ({{ms}}, {{seq}}). {{flags}} {{size}} B: {{bytes}}",
    flags: {
      same: "Flags {{flags}}: it has the master’s fields.",
      own: "Flags {{flags}}: it spells out its own fields.",
      deleted: "Flags {{flags}}: the lowest bit marks it deleted.",
    },
  },
  groups: {
    group: "group",
    pending: "pending",
    entries: "entries",
    holds: "holds {{n}}",
    delivery: "{{times}}× · {{idle}}",
    summary:
      "Group {{name}} · consumers {{consumers}} · pending {{pending}} (deliveries × · idle time) · lag {{lag}}",
    standing: { new: "undelivered", pending: "pending", lost: "deleted", done: "✓ done" },
    about: {
      new: "{{id}} is past the cursor. It goes to whichever consumer next reads with >.",
      pending:
        "{{id}} was delivered and not acknowledged. It is in the group’s pending list, and in its consumer’s.",
      lost: "{{id}} is still pending, but its entry has been deleted from the stream.",
      done: "{{id}} is behind the cursor and not pending. The entry itself stays in the stream.",
    },
    idle: "A group is one cursor and a list of pending entries: delivered to a consumer, and not yet acknowledged.",
    delivered_one: "The cursor moved past 1 entry. It is pending for its consumer until XACK.",
    delivered_other:
      "The cursor moved past {{n}} entries. They are pending for their consumer until XACK.",
    claimed_one: "{{command}} took over 1 pending entry. The cursor did not have to move.",
    claimed_other: "{{command}} took over {{n}} pending entries. The cursor did not have to move.",
    acknowledged_one: "XACK took 1 entry off the pending list. It is still in the stream.",
    acknowledged_other:
      "XACK took {{n}} entries off the pending list. They are still in the stream.",
  },
};

declare module "i18next" {
  interface Catalogues {
    special: typeof special;
  }
}
