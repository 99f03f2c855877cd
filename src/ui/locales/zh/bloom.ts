import type { bloom as english } from "../en/bloom";

export const bloom: typeof english = {
  filter: "过滤器",
  facts: "{{bits}} 位 · {{hashes}} 个哈希 · {{fill}} 已置 1",
  find: "找一个误判",
  findBriefly: "找误判",
  delete: "删除会怎样？",
  fill: "添加元素",
  back: "回到最近的元素",
  zoomIn: "放大",
  zoomOut: "缩小",
  zoomToBit: "放大到第 {{n}} 位",
  pan: "在位数组中的位置",
  range: "第 {{from}} 至 {{to}} 位",
  cellScale_one: "每格是 1 位。",
  cellScale_other: "每格是 {{n}} 位，点击可放大。",
  part: {
    long: "{{items}} 个元素，容量 {{of}}",
    over: "{{items}} 个元素，容量仅 {{of}}",
    short: "{{items}}/{{of}}",
  },
  idle: "添加或查询一个元素，看它的哈希落在哪里。",
  none: {
    title: "这里还没有布隆过滤器",
    hint: "在控制台里建一个：",
    make: "建一个小的",
    caption: "布隆过滤器只用每个元素几位就能记住一个集合。它的回答是“一定不在”或“可能在”。",
  },
  verdicts: {
    added: "已添加",
    absent: "一定不在",
    member: "可能在",
    unverified: "可能在",
    falsePositive: "误判！",
    repeated: "已经在了",
    mistaken: "被当成旧的",
    falseNegative: "漏判！",
    deleted: "假如删除",
  },
  others: {
    setters: "这些位是它们置的",
    victims: "这些元素会跟着丢失",
    unknown: "更早的某个元素",
    none: "没有别的元素",
  },
  chart: {
    label: "误判率随元素个数的变化：实测值与理论值",
    title: "实测误判率",
    shortTitle: "误判率",
    theory: "理论",
    target: "设定值",
    items: "元素数",
  },
  news: {
    empty: "所有位都是 0。这个过滤器按 {{capacity}} 个元素、{{target}} 的误判率分配了大小。",
    filling:
      "装入 {{items}} 个元素后，{{fill}} 的位是 1。用 {{trials}} 个从未添加的元素去试，{{rate}} 被放行；理论值是 {{theory}}。",
    tiny: "陌生元素有 {{rate}} 被放行，而理论值是 {{theory}}。过滤器这么小，同一个元素的几个哈希常会落在相同的位上。",
    overfilled:
      "容量 {{capacity}} 的过滤器装了 {{items}} 个元素，{{fill}} 的位都是 1。陌生元素有 {{rate}} 被放行，而且不会有任何报错。",
    scaled:
      "{{items}} 个元素分布在 {{parts}} 个子过滤器里，一个比一个严格。查询要逐个问过，陌生元素有 {{rate}} 被放行。",
    side: "{{name}}：{{fill}} 的位是 1，陌生元素有 {{rate}} 被放行",
    sides: "{{left}}。{{right}}。",
    added: "{{item}} 算出 {{hashes}} 个哈希，把其中 {{n}} 位从 0 变成了 1。元素本身并没有存下来。",
    absent: "第 {{bit}} 位是 0。{{item}} 若添加过，这一位必定是 1，所以它一定不在。查询到此为止。",
    absentFromAll: "在每个子过滤器里，{{item}} 都有一位是 0，所以它一定没有添加过。",
    member:
      "{{item}} 的 {{hashes}} 位全是 1，所以回答“可能在”。它确实添加过，但过滤器自己无从确认。",
    unverified:
      "{{item}} 的 {{hashes}} 位全是 1，所以回答“可能在”。实验室没有记下全部元素，说不出这些位是谁置的。",
    falsePositive: "一次误判：{{item}} 从未添加过，但它的 {{hashes}} 位恰好都被别的元素置成了 1。",
    found:
      "试到第 {{tries}} 个找到了：{{item}} 从未添加过，但它的 {{hashes}} 位恰好都被别的元素置成了 1，过滤器于是回答“可能在”。",
    repeated: "{{item}} 对应的位早已全是 1，所以什么也没变，返回 0。",
    mistaken:
      "{{item}} 是新元素，但它对应的位都已被别的元素置 1。过滤器把它当成旧元素，返回 0，也不计数。",
    falseNegative: "{{item}} 添加过，但第 {{bit}} 位后来被清零了。现在过滤器错误地回答“一定不在”。",
    deleted_one:
      "清掉 {{item}} 对应的位，会连带清掉另一个元素要用的位，让它变成“一定不在”。所以没有 BF.DEL。",
    deleted_other:
      "位是共用的：清掉 {{item}} 对应的位，另外 {{n}} 个元素也会变成“一定不在”。所以没有 BF.DEL。",
    deletedAlone: "暂时还没有别的元素与 {{item}} 共用某一位，但过滤器无从知道。多加一些元素再试。",
    nothingToDelete: "实验室还没见到有元素进入这个过滤器。先添加几个再试。",
    setter: "第 {{bit}} 位最先由 {{item}} 置 1。这是实验室在一旁记下的，过滤器只留下那个 1。",
    noSetter: "实验室没见到哪个元素置过第 {{bit}} 位。",
    searching: "正在用从未添加的元素试探：已试 {{tries}} 个…",
    notFound: "试了 {{tries}} 个陌生元素，没有一个被放行：是 1 的位还太少。多加一些元素再试。",
  },
};
