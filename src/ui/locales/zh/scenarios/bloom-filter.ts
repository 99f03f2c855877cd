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
      title: "预估数",
      about: "对商品数的最初预估，也就是容量。“容量足够”的过滤器取它与元素数中较大的一个。",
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
      body: "添加一个 id 时，对它算几个哈希，每个哈希选中一位，把它设为 1。查询时读同样的这几位：只要有一个 0，就**一定没添加过**；全是 1 也只表示**可能在**。",
      play: "看哈希如何落位",
      compare: "对比容量足够与超量装填",
      try: "点“找一个误判”，看看它对应的位是被谁置 1 的。也可以自己问问看：",
      note: "Redis 8 自带 `BF.*` 命令。Redis 7.0 需要加载 RedisBloom 模块。",
    },
  },
};

export default { "bloom-filter": bloomFilter };
