export const skiplist = {
  figure:
    "A skiplist: towers of forward pointers, each with its span, over nodes in order of score",
  ranks: "ranks",
  rows: { member: "member", score: "score", rank: "rank" },
  leftOut: "Nodes not drawn: {{n}}",
  size_one: "n = {{n}}, 1 level",
  size_other: "n = {{n}}, {{count}} levels",
  hops: "{{n, noun(singular: hop)}}",
  steps_one: "1 step",
  steps_other: "{{n}} steps",
  spans: "spans passed",
  flips: "coin flips, 1 in 4 goes up:",
  coin: { up: "up", stop: "stop" },
  caption: {
    idle: "Each level links about a quarter of the nodes below it. A pointer’s span is how many places it advances.",
    insert:
      "{{command}} found the place for {{member}} in {{steps}}. Chance alone set its height, and nothing was rebalanced.",
    remove_one:
      "{{command}} unlinked {{member}} from rank {{rank}} after {{steps}}. The spans over the place each lost 1.",
    remove_other:
      "{{command}} reached rank {{rank}} in {{steps}}, and unlinked {{n}} nodes from there.",
    rank: "{{command}} reached {{member}} in {{steps}}. The spans on the way add up to {{sum}}; ranks start at 0, so its rank is {{rank}}.",
    range:
      "{{command}} found the first node in {{steps}}, then walked along L1. Nodes read: {{n}}.",
    backwards:
      "{{command}} found the first node in {{steps}}, then followed the backward pointers. Nodes read: {{n}}.",
    fromHead:
      "{{command}} needed no search: the header points to the first node. Nodes read: {{n}}.",
    fromTail:
      "{{command}} needed no search: it began at the tail and followed the backward pointers. Nodes read: {{n}}.",
    offset:
      "{{command}} found the range in {{steps}}, then walked past LIMIT’s offset of {{skipped}}, node by node. Nodes read: {{n}}.",
    seek: "{{command}} found the edge of its range in {{steps}}, and read no nodes.",
    kept: "The new score leaves {{member}} between the same neighbours, so no pointer changed.",
    dict: "{{command}} did not search the skiplist. The dict beside it finds a member’s score in one lookup.",
  },
  stride: {
    right_one:
      "On L{{level}} the next node is not past the goal: go right, and add its span of {{span}}.",
    right_other:
      "On L{{level}} the search goes right {{count}} times, over spans that add up to {{span}}.",
    tooFar: "On L{{level}} the next node would overshoot: go down a level.",
    ends: "L{{level}} has no more nodes: go down a level.",
  },
  cost: {
    figure: "Steps per search against the number of members, beside log n and a plain linked list",
    steps: "steps per search: mean, fewest to most",
    members: "members, n (log scale)",
    plain: "linked list, n / 2",
    waiting:
      "Press play. At each size the skiplist is searched 200 times, and the steps are counted.",
    caption:
      "Among {{size, noun(singular: member)}} on {{levels, noun(singular: level)}}, a search took {{mean}} steps on average and {{most}} at most. A plain linked list would need about {{plain}}.",
  },
  tower: {
    header_one: "The header holds no member. It has room for 32 levels, and 1 is in use.",
    header_other:
      "The header holds no member. It has room for 32 levels, and {{count}} are in use.",
    node_one:
      "{{member}} has score {{score}} and rank {{rank}}. It has one level, as 3 nodes in 4 do.",
    node_other:
      "{{member}} has score {{score}} and rank {{rank}}. It has {{count}} levels: about 1 node in {{odds}} gets that high.",
  },
};

declare module "i18next" {
  interface Catalogues {
    skiplist: typeof skiplist;
  }
}
