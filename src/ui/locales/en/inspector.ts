export const inspector = {
  figure: "The value as it lies in memory",
  drawings: "What to draw",
  followHint: "Show the key of the last command",
  absent: "There is no such key.",
  space: " ",
  before: "before: {{encoding}}",
  after: "after: {{encoding}}",
  empty: {
    title: "Nothing to look inside yet",
    hint: "Store something, and see the very bytes that Redis holds for it.",
  },
  picker: {
    label: "Choose a key",
    found: "{{shown}} of {{all, noun(singular: key)}}",
    searching: "{{shown}} of {{all, noun(singular: key)}} so far…",
  },
  path: { label: "The last command’s path", replay: "Replay", back: "Path: back", on: "Path: on" },
  units: { entries: "entries", nodes: "nodes", bytes: "bytes" },
  header: {
    label: "Object header",
    bits: "{{n}} bits",
    idle: "idle {{n}} s",
    frequency: "counter {{n}}",
    bytes: "{{size}} in all",
    shared: "shared: 0 B",
    about: {
      type: "Which commands work on the value. TYPE shows it.",
      encoding: "Which structure holds it. OBJECT ENCODING shows it.",
      lru: "When it was last used, or under an LFU policy how often. Eviction reads it.",
      refcount: "How many owners it has. A shared integer’s count never changes.",
      ptr: "Points to the structure drawn below. An integer is kept in the field itself.",
      bytes:
        "The header and all that it points to, with jemalloc’s size classes. The key is extra.",
    },
  },
  legend: {
    tag: "encoding",
    data: "data",
    trailer: "back-length",
    compared: "compared",
    written: "written",
    moved: "moved",
  },
  roles: { field: "field", value: "value", member: "member", score: "score" },
  parts: {
    skipped: "…",
    overview: "The whole block. The frame marks the entries drawn below.",
    size: {
      name: "total bytes",
      about:
        "The size of the whole listpack, low byte first. With it Redis reaches the end without a walk.",
    },
    count: {
      name: "entries",
      about:
        "The number of entries, low byte first. From 65,535 on it stays ff ff, and they must be counted.",
    },
    width: {
      name: "encoding",
      about:
        "Bytes per integer: 2, 4 or 8. One large member widens them all, and they never narrow again.",
    },
    length: {
      name: "length",
      about: "The number of integers. All are equally wide, so any one is found by multiplying.",
    },
    end: { name: "end", about: "No entry starts with ff, so this byte ends the listpack." },
  },
  entry: {
    string:
      "{{tag}} starts {{bits}}: a string, whose length of {{n}} is in the last {{size}} bits.",
    tiny: "{{tag}} is {{bits}}: after a leading 0, the other 7 bits are the integer {{value}} itself.",
    integer:
      "{{tag}} is {{bits}}: an integer of {{size}} bits, {{value}}. Digits are never stored as text.",
    backLength: "The back-length says {{body}} B, so that Redis can also walk from right to left.",
    member:
      "Integer {{index}} is {{value}}, in {{n, noun(singular: byte with; plural: bytes with)}} the low byte first. It has no header of its own.",
  },
  block: {
    summary: "{{size}} B in one block of {{allocated}} B",
    it: "It",
    both: "{{search}} {{change}}",
    found_one: "{{who}} found its entry at the first comparison.",
    found_other: "{{who}} compared {{n}} entries, one after another, to find its own.",
    missed_one: "{{who}} compared {{n}} entry and found no match.",
    missed_other: "{{who}} made {{n}} comparisons, entry by entry, and ran off the end.",
    ordered_one: "{{who}} made {{n}} comparison to find its place in the order.",
    ordered_other:
      "{{who}} made {{n}} comparisons, entry by entry, to find its place in the order.",
    placed:
      "{{who}} compared members ({{members}}) to see that its own is new, then scores ({{scores}}) to place it.",
    read_one: "{{who}} read {{n}} entry.",
    read_other: "{{who}} read {{n}} entries that lie side by side.",
    sought_zero: "{{who}} found its entry at one end.",
    sought_one: "{{who}} stepped over {{n}} entry from the nearer end.",
    sought_other: "{{who}} stepped over {{n}} entries from the nearer end.",
    largest: "{{who}} saw at one look that the number is larger than the last.",
    bisected:
      "{{who}} found the number among {{among}} in {{n, noun(singular: comparison)}}: both ends, then by halves.",
    bisectedInVain:
      "{{who}} made {{n, noun(singular: comparison)}} among {{among, noun(singular: number)}}, ends first and then by halves, with no match.",
    widened:
      "{{who}} brought a number too large for {{from}} bytes, so every member was rewritten in {{to}}. They will never narrow again.",
    appended_one: "{{who}} added {{n}} entry at the end, so no other moved.",
    appended_other: "{{who}} added {{n}} entries at the end, so no other moved.",
    inserted_one: "{{who}} shifted {{moved}} B to make room for {{n}} entry.",
    inserted_other: "{{who}} made room {{n}} times, shifting {{moved}} B in all.",
    cut_one: "{{who}} cut {{n}} entry off the end.",
    cut_other: "{{who}} cut {{n}} entries off the end.",
    removed_one: "{{who}} removed {{n}} entry, and shifted {{moved}} B to close the gap.",
    removed_other: "{{who}} removed {{n}} entries, and shifted {{moved}} B to close the gap.",
    overwrote: "{{who}} wrote over the old bytes, and no other entry moved.",
    replaced: "{{who}} replaced the old bytes, which shifted {{moved}} B behind them.",
    idle: {
      hash: "A small hash has no hash table: field, value, field, value lie end to end. Click an entry to decode it.",
      zset: "A small sorted set has no skiplist: member and score lie end to end, in order of score. Click an entry to decode it.",
      set: "A small set of integers is a sorted array with no pointers, searched by halves. Click any bytes to decode them.",
    },
  },
  list: {
    entries_one: "{{n}} entry",
    entries_other: "{{n}} entries",
    more_one: "+{{n}} node",
    more_other: "+{{n}} nodes",
    plain: "plain",
    summary_one: "{{n}} node, which holds up to {{most}}",
    summary_other: "{{n}} nodes, each of up to {{most}}",
    walked: {
      head_one: "{{who}} skipped {{n}} whole node from the head.",
      head_other: "{{who}} skipped {{n}} whole nodes from the head.",
      tail_one: "{{who}} skipped {{n}} whole node from the tail.",
      tail_other: "{{who}} skipped {{n}} whole nodes from the tail.",
    },
    added_one: "A new node was linked in.",
    added_other: "{{n}} new nodes were linked in.",
    dropped_one: "One node was unlinked.",
    dropped_other: "{{n}} nodes were unlinked.",
    expanded_one: "A compressed node had to be expanded.",
    expanded_other: "{{n}} compressed nodes had to be expanded.",
    compressed_one: "An inner node was compressed.",
    compressed_other: "{{n}} inner nodes were compressed.",
    idle: {
      packed:
        "A list is a doubly linked chain of listpacks, so a push shifts one small block at most. Click a node to open it.",
      compressed:
        "This node is held compressed with LZF. These are the bytes that it expands to when a command needs it.",
      plain:
        "This element is too large for a listpack, so it has a plain node to itself: only its bytes, with no encoding.",
    },
  },
  string: {
    pointer: "ptr, low byte first",
    integer:
      "{{digits}} fits in 64 bits, so it is kept in the header’s pointer field. No string is allocated at all.",
    shared:
      "Redis makes the integers 0 to 9,999 once, at start-up. Every key that holds {{digits}} points to this one object.",
    text: "buf",
    spare: "spare",
    rounding: "rounding",
    blocks: {
      embstr: "One allocation of {{whole}} B holds the object header and the string",
      raw: "Two allocations: 16 B for the object header, and {{size}} B for the string",
    },
    idle: {
      embstr:
        "Up to 44 bytes, a string shares one block with its object header: 16 + 3 + 44 + 1 is exactly 64. This one has {{length}}.",
      raw: "A string that is over 44 bytes, or has been edited, gets a block of its own. This one uses {{length}} of {{capacity}} bytes.",
    },
    opened:
      "An {{from}} cannot be edited in place, so {{who}} copied it to a raw string, with room for {{capacity}} bytes.",
    grew: "{{who}} needed {{length}} bytes, which did not fit. SDS asks for double, or 1 MB more at most, so {{spare}} are now spare.",
    fitted:
      "{{who}} wrote into the spare room, so nothing was allocated or copied. {{spare, noun(singular: byte is; plural: bytes are)}} still spare.",
    edited: "{{who}} changed bytes in place. The length and the block are as they were.",
    fields: {
      len: "len is the length, low byte first. STRLEN reads it without counting, and the string may contain zero bytes.",
      alloc:
        "alloc is how long the string may grow in this block. What it has over len is the spare room.",
      flags:
        "The low three bits of flags tell how wide len and alloc are. In the smallest header the other five are the length.",
      nul: "A zero follows the text, so that C’s own string functions can read it. len does not count it.",
      spare:
        "Room that is allocated and not yet used. An APPEND that fits in it needs no allocation.",
    },
  },
  conversion: {
    caption_one:
      "The {{from}} became a {{to}}: the same element went from {{before}} to {{after}} (×{{times}}).",
    caption_other:
      "The {{from}} became a {{to}}: the same {{n}} elements went from {{before}} to {{after}} (×{{times}}). In return, finding one by name is O(1).",
    oneWay: "Removing elements will not turn it back",
    tooMany: "{{reached}} elements > {{setting}} {{limit}}",
    tooLong: "a string of {{reached}} bytes > {{setting}} {{limit}}",
    notInteger: "a member that is not an integer",
    sorted: "SORT needs a skiplist",
    strings: "SDS strings",
    buckets: "buckets",
    towers: "nodes, buckets",
    inNode: "in its node",
  },
};

declare module "i18next" {
  interface Catalogues {
    inspector: typeof inspector;
  }
}
