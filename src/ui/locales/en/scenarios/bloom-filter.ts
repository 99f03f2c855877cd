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
      title: "Expected",
      about:
        "The first guess at the number of items, and so the capacity. The sized filter takes the true number, if that is larger.",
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
      body: "To add an id, hash it a few times and set the bit that each hash picks. To look one up, read the same bits. One 0 proves that it was **never added**. All 1s mean only **maybe**.",
      play: "Watch the hashes land",
      compare: "Compare sized with overfilled",
      try: "Press “Find me a false positive”, and see who set its bits. Or ask for yourself:",
      note: "The `BF.*` commands come with Redis 8. Redis 7.0 needs the RedisBloom module.",
    },
  },
};

export default { "bloom-filter": bloomFilter };
