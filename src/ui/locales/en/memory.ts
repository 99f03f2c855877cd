export const memory = {
  figure: "Memory by key prefix. A tile’s area is its share of the bytes.",
  trail: "Open prefix",
  databases: "All databases",
  rest: "the rest",
  keys_one: "{{n}} key",
  keys_other: "{{n}} keys",
  stringOf: "string of {{n}} B",
  elements_one: "{{type}}, {{n}} element",
  elements_other: "{{type}}, {{n}} elements",
  heaviest: "the {{n}} heaviest of ",
  surveying: "Surveying {{share}}",
  parts: {
    names: "names",
    namesAbout: "Each name in full, as the allocator stores it",
    values: "values",
    valuesAbout: "The values, with the structures that hold their elements",
    overhead: "overhead",
    overheadAbout: "Object headers, and entries and buckets in the tables of keys and of TTLs",
  },
  empty: {
    title: "No keys to weigh",
    hint: "Write some keys, or open a dump.rdb of your own in the sandbox. The file stays in your browser.",
    fill: "Add sample data",
  },
  advice: {
    title: "Advice on key design",
    none: "Nothing to improve.",
    big: {
      title: "Big keys",
      about:
        "Over 10 KB or 5,000 elements, {{size}} in all. Reading or deleting one whole holds up every client: split it, read it by scanning, and remove it with UNLINK.",
    },
    noTtl: {
      title: "TTL missing",
      about:
        "These never expire, though keys like them do or their name says that they should. A plain SET drops a key’s TTL: write it with EX or KEEPTTL.",
    },
    scattered: {
      title: "One hash would do",
      about:
        "Each field of an object is a key of its own, and pays for a name and an entry. One hash for each id would save about {{saving}} of these {{size}}.",
    },
    tiny: {
      title: "Many tiny strings",
      about:
        "They take {{size}}, much of it in names and overhead. If none needs a TTL of its own, keep a hundred to a hash: id ÷ 100 in the key, the remainder as the field.",
    },
    long: {
      title: "Long names",
      about:
        "Names over 50 bytes take {{names}} here. Redis stores every name in full and shares no prefix, so shorten them while they stay readable.",
    },
    awkward: {
      title: "Awkward names",
      about:
        "Spaces, quotes and control bytes are legal in a name, but each shell script, log search and colleague has to escape them.",
    },
    flat: {
      title: "No prefix",
      about:
        "Nothing says whose these keys are, and two applications may pick the same name. Write business:table:id, as in shop:user:1001.",
    },
    databases: {
      title: "In other databases",
      about:
        "Numbered databases keep names apart and nothing else: they share one thread and one maxmemory. Give each application its own instance.",
    },
  },
  caption: {
    empty: "An empty server takes {{size}}. Each key adds its name, its value and some overhead.",
    partial: "The keys are being weighed a slice at a time. The map shows those reached so far.",
    whole:
      "{{content}}: {{size}} of the server’s {{used}}, and {{share}} of that is values. Click a tile to open it, or a piece of advice to see its keys.",
    tile: "{{name}} has {{content}} in {{size}}. On average a key takes {{names}} for its name, {{values}} for its value and {{overhead}} of overhead.",
    key: "{{name}} ({{content}}) takes {{size}}: {{names}} for its name, {{values}} for its value and {{overhead}} of overhead.",
    side: "{{keys, noun(singular: key)}} in {{size}}, {{share}} of it values",
    both: "Left: {{left}}. Right: {{right}}.",
  },
};

declare module "i18next" {
  interface Catalogues {
    memory: typeof memory;
  }
}
