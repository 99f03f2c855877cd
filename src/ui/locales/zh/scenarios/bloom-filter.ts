import type english from "../../en/scenarios/bloom-filter";

const bloomFilter: (typeof english)["bloom-filter"] = {
  topic: "应用中的 Redis",
  title: "布隆过滤器",
  about:
    "每个 id 只占几位，就能回答“一定不在”或“可能在”。看哈希如何落位，找出一次误判，再看数据超出预估时会怎样。",
  variants: {
    sized: { title: "容量足够", about: "用 BF.RESERVE 为全部商品留足空间。" },
    overfilled: {
      title: "超量装填",
      about: "应用自己用 SETBIT 实现的过滤器，按最初的预估分配，此后从不扩容。",
    },
    scaling: {
      title: "自动扩容",
      about: "按最初的预估执行 BF.RESERVE。装满一个，Redis 就追加一个更大的子过滤器。",
    },
    rebuild: {
      title: "装满后重建",
      about: "应用根据数据库建一个更大的过滤器，再改名替换原来的。",
    },
  },
  knobs: {
    items: { title: "元素数", about: "陆续上架的商品数，其中十分之一后来会下架。" },
    capacity: {
      title: "容量",
      about: "对商品数的最初预估。“容量足够”的过滤器取它与元素数中较大的一个。",
    },
    oneIn: { title: "误判率 1/", about: "过滤器按这个误判率来确定大小。" },
  },
  moments: {
    "first-item": { title: "第一个元素", about: "每个哈希选中一位并置 1，此外什么都不存。" },
    "first-absent": {
      title: "一定不在",
      about: "有访客查询一个从不存在的 id。只要有一位是 0，就足以证明。",
    },
    outgrown: { title: "超出预估", about: "商品数已经超过了最初的预估。" },
    "first-false-positive": {
      title: "一次误判",
      about: "一个从不存在的 id 被放行了，因为它对应的位都已被别的 id 置 1。",
    },
    audit: { title: "核查", about: "应用逐个查询全部商品，再查询 3,000 个从不存在的 id。" },
  },
  metrics: {
    falsePositiveRate: "被放行的不存在的 id",
    falseNegatives: "被错误拒绝的商品",
    staleIds: "仍被放行的已下架 id",
    filterBytes: "过滤器大小",
  },
  guide: {
    bits: {
      title: "不存元素的集合",
      body: "添加一个 id 时，对它算几个哈希，每个哈希选中一位，把它设为 1。查询时，读同样的这几位。",
      play: "看哈希如何落位",
      then: "只要有一个 0，这个 id 就**一定没添加过**；全是 1 也只表示**可能在**。自己问问看：",
      note: "Redis 8 自带 `BF.*` 命令。Redis 7.0 需要加载 RedisBloom 模块。",
    },
    errors: {
      title: "只会朝一个方向出错",
      body: "陌生 id 对应的位可能恰好都已被别的 id 置 1，这就是**误判**（假阳性），代价是多查一次数据库。真实存在的 id 绝不会被拒绝。",
      small: "装满一个小过滤器",
      try: "点“找一个误判”，看看它对应的位是被谁置 1 的。",
      note: "m 位、k 个哈希、n 个元素时，误判率约为 (1 − e^(−kn/m))^k。位越多误判越少：每个元素 9.6 位是 1%，14.4 位是 0.1%。",
    },
    overfill: {
      title: "太小了也不会报错",
      body: "自己用 `SETBIT` 实现的过滤器，在 Redis 看来只是一个字符串。装进五倍于容量的元素后，几乎每一位都是 1。",
      compare: "对比容量足够与超量装填",
      then: "没有任何命令失败，过滤器只是不再过滤了。",
    },
    grow: {
      title: "两种扩容办法",
      body: "过滤器里没有元素可供重新哈希。**自动扩容**是追加一个子过滤器，容量加倍、误判率减半，每次查询都要逐个问过。",
      compare: "对比自动扩容与重建",
      then: "也可以根据数据库在另一个键上**重建**，再用 `RENAME` 换上去。",
      note: "`NONSCALING` 过滤器装满后会拒绝新元素。若忽略这个错误，真实的 id 就会被拒绝。",
    },
    deletion: {
      title: "为什么不能删除",
      body: "位是各元素共用的，清掉一个元素的位，别的元素也会被拒绝。所以已下架的商品在下次重建前仍会被放行。",
      own: "装填一个自己实现的过滤器",
      try: "点“删除会怎样？”。再赶在核查之前真的清掉一些位，数数有多少商品被拒绝：",
      note: "计数布隆过滤器和布谷鸟过滤器支持删除，实验室里没有这两种。",
    },
  },
};

export default { "bloom-filter": bloomFilter };
