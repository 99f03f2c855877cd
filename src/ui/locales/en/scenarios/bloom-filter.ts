const bloomFilter = {
  topic: "Redis in an application",
  title: "Bloom filter",
  about:
    "A few bits for each id can say “certainly not” or “maybe”. Watch the hashes land, find a false positive, and see what happens when the data outgrows the guess.",
  variants: {
    sized: { title: "Sized for the data", about: "BF.RESERVE with room for every product." },
    overfilled: {
      title: "Overfilled",
      about: "The application’s own filter on SETBIT, sized for the first guess and never resized.",
    },
    scaling: {
      title: "Scaling",
      about: "BF.RESERVE for the first guess. Redis adds a larger sub-filter when one is full.",
    },
    rebuild: {
      title: "Rebuilt when full",
      about: "The application builds a larger filter from its database, and renames it into place.",
    },
  },
  knobs: {
    items: { title: "Items", about: "How many products arrive. One in ten is later withdrawn." },
    capacity: {
      title: "Capacity",
      about:
        "The first guess at the number of products. The sized filter takes the larger of the two.",
    },
    oneIn: {
      title: "Errors: 1 in",
      about: "The false-positive rate that the filter is sized for.",
    },
  },
  moments: {
    "first-item": {
      title: "The first item",
      about: "Each hash picks one bit and sets it. Nothing else is stored.",
    },
    "first-absent": {
      title: "Certainly not",
      about: "A visitor asks for an id that never existed. One bit at 0 is the proof.",
    },
    outgrown: {
      title: "The guess is outgrown",
      about: "There are now more products than the first guess allowed for.",
    },
    "first-false-positive": {
      title: "A false positive",
      about: "An id that never existed has passed, because other ids had set all of its bits.",
    },
    audit: {
      title: "The audit",
      about: "The application asks about every product, and about 3,000 ids that never existed.",
    },
  },
  metrics: {
    falsePositiveRate: "Unknown ids let through",
    falseNegatives: "Products wrongly denied",
    staleIds: "Withdrawn ids still let through",
    filterBytes: "Size of the filter",
  },
  guide: {
    bits: {
      title: "A set that stores no items",
      body: "To add an id, hash it a few times and set the bit that each hash picks. To look one up, read the same bits.",
      play: "Watch the hashes land",
      then: "One 0 proves that the id was **never added**. All 1s mean only **maybe**. Ask for yourself:",
      note: "The `BF.*` commands come with Redis 8. Redis 7.0 needs the RedisBloom module.",
    },
    errors: {
      title: "It errs in one direction",
      body: "Other ids may have set all of a stranger’s bits: a **false positive**. It costs one needless query. A real id is never denied.",
      small: "Fill a small filter",
      try: "Press “Find me a false positive”, and see who set its bits.",
      note: "With m bits, k hashes and n items, about (1 − e^(−kn/m))^k of strangers pass. More bits mean fewer errors: 9.6 an item give 1%, and 14.4 give 0.1%.",
    },
    overfill: {
      title: "Too small fails silently",
      body: "A filter of your own on `SETBIT` is only a string to Redis. Give it five times the items that it was sized for, and nearly every bit is 1.",
      compare: "Compare sized with overfilled",
      then: "No command fails. The filter just stops filtering.",
    },
    grow: {
      title: "Two ways to grow",
      body: "A filter has no items to rehash. A **scaling** one adds a sub-filter, twice as large and twice as strict, and every lookup asks them all.",
      compare: "Compare scaling with rebuilding",
      then: "Or **rebuild** it from the database under another name, and swap it in with `RENAME`.",
      note: "A full `NONSCALING` filter refuses new items. Ignore that error, and real ids are denied.",
    },
    deletion: {
      title: "Why there is no delete",
      body: "Items share bits, so clearing one item’s bits denies others. A withdrawn product therefore passes until the next rebuild.",
      own: "Fill a filter of your own",
      try: "Press “What if I delete?”. Then, before the audit, really clear some bits, and count the products that are denied:",
      note: "A counting filter or a cuckoo filter can delete. The lab has neither.",
    },
  },
};

export default { "bloom-filter": bloomFilter };
