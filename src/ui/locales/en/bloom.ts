export const bloom = {
  filter: "Filter",
  facts: "{{bits}} bits · {{hashes, noun(singular: hash; plural: hashes)}} · {{fill}} set",
  find: "Find me a false positive",
  findBriefly: "False positive?",
  delete: "What if I delete?",
  fill: "Add items",
  back: "Back to the latest item",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomToBit: "Zoom in on bit {{n}}",
  pan: "Position in the array",
  range: "bits {{from}} to {{to}}",
  cellScale_one: "Each cell is one bit.",
  cellScale_other: "Each cell is {{n}} bits. Click to zoom in.",
  part: {
    long: "{{items}} of {{of, noun(singular: item)}}",
    over: "{{items}} items, sized for {{of}}",
    short: "{{items}}/{{of}}",
  },
  idle: "Add an item, or ask about one, to see its hashes land.",
  none: {
    title: "No Bloom filter here",
    hint: "Make one in the console:",
    make: "Make a small one",
    caption:
      "A Bloom filter remembers a set in a few bits an item. It answers “certainly not” or “maybe”.",
  },
  verdicts: {
    added: "added",
    absent: "certainly not",
    member: "maybe",
    unverified: "maybe",
    falsePositive: "false positive",
    repeated: "already there",
    mistaken: "seems old",
    falseNegative: "false negative",
    deleted: "if deleted",
  },
  others: {
    setters: "Its bits were set by",
    victims: "These would be lost too",
    unknown: "an earlier item",
    none: "no other item",
  },
  chart: {
    label: "The false-positive rate against the number of items, measured and in theory",
    title: "False positives, measured",
    shortTitle: "False positives",
    theory: "theory",
    target: "asked for",
    items: "items",
  },
  news: {
    empty:
      "Every bit is 0. The filter is sized for {{capacity, noun(singular: item)}} at {{target}} errors.",
    filling:
      "{{items, noun(singular: item has; plural: items have)}} set {{fill}} of the bits. Of {{trials}} items that were never added, {{rate}} pass; theory says {{theory}}.",
    tiny: "{{rate}} of strangers pass, where theory says {{theory}}. In so small a filter, the hashes of one item often pick the same bits.",
    overfilled:
      "{{items}} items in a filter made for {{capacity}} have set {{fill}} of the bits. Now {{rate}} of strangers pass, and nothing reports an error.",
    scaled:
      "{{items}} items fill {{parts}} sub-filters, each stricter than the last. A lookup asks them all, and {{rate}} of strangers pass.",
    side: "{{name}}: {{fill}} of the bits are set, and {{rate}} of strangers pass",
    sides: "{{left}}. {{right}}.",
    added:
      "{{item}} was hashed {{hashes, noun(singular: time)}}, and turned {{n}} of its bits from 0 to 1. The item itself is stored nowhere.",
    absent:
      "Bit {{bit}} is 0. Adding {{item}} would have set it, so it was certainly never added. The lookup stops there.",
    absentFromAll:
      "In every sub-filter one of the bits of {{item}} is 0, so it was certainly never added.",
    member:
      "All {{hashes}} bits of {{item}} are 1, so the answer is “maybe”. It was in fact added, but the filter cannot know that.",
    unverified:
      "All {{hashes}} bits of {{item}} are 1, so the answer is “maybe”. The lab has no record of all that went in, so it cannot say who set them.",
    falsePositive:
      "A false positive: {{item}} was never added, but other items happen to have set all {{hashes}} of its bits.",
    found:
      "Found at try {{tries}}: {{item}} was never added, but other items happen to have set all {{hashes}} of its bits.",
    repeated: "The bits of {{item}} were all set already, so nothing changed and the reply is 0.",
    mistaken:
      "{{item}} is new, but others had set all its bits. The filter takes it for an old item, replies 0, and does not count it.",
    falseNegative:
      "{{item}} was added, but bit {{bit}} has since been cleared. Now the filter wrongly says “certainly not”.",
    deleted_one:
      "Clearing the bits of {{item}} would also clear one that another item needs, making it “certainly absent”. So there is no BF.DEL.",
    deleted_other:
      "Clearing the bits of {{item}} would also make {{n}} other items “certainly absent”, since bits are shared. So there is no BF.DEL.",
    deletedAlone:
      "No other item shares a bit with {{item}} yet, but the filter could not tell. Add more items, and ask again.",
    nothingToDelete: "The lab has not seen any item go into this filter. Add a few, and ask again.",
    setter: "Bit {{bit}} was first set by {{item}}. The lab saw that; the filter keeps only the 1.",
    noSetter: "The lab has not seen any item set bit {{bit}}.",
    searching: "Trying items that were never added: {{tries}} so far…",
    notFound:
      "None of {{tries}} strangers passed: too few bits are set. Add more items, and try again.",
  },
};

declare module "i18next" {
  interface Catalogues {
    bloom: typeof bloom;
  }
}
