import type english from "../../en/scenarios/cache-outage";

const outage: (typeof english)["cache-outage"] = {
  topic: "应用中的 Redis",
  title: "缓存宕机",
  about: "Redis 在高负载下出了故障。四道防线各有取舍，为的是让商店还能卖货。",
  variants: {
    none: { title: "不设防", about: "Redis 出错就去查数据库。" },
    "rate-limit": { title: "限流", about: "每条查询都要先从桶里拿到一个令牌。" },
    breaker: { title: "熔断", about: "详情接连失败，就暂停调用一段时间。" },
    isolation: { title: "隔离", about: "每个服务使用自己的线程池。" },
    degrade: { title: "降级", about: "详情返回默认值，把数据库留给库存。" },
    sentinel: { title: "哨兵", about: "Redis 有副本，哨兵会提升其中一个。" },
  },
  knobs: {
    trouble: {
      title: "故障",
      about: "第 3 秒，Redis 被杀掉，稍后空着重启；或者 32 个客户端开始反复读取一个大 key。",
      choices: { crash: "宕机", "big-key": "大 key", none: "无" },
    },
    lasts: { title: "持续", about: "多久之后 Redis 重启，或者不再有人读大 key。" },
    rate: { title: "用户", about: "每秒请求数。数据库每秒能处理 800 条。" },
    stockShare: { title: "库存占比", about: "查询库存的请求所占的比例。" },
    bigKey: { title: "大 key", about: "它的大小。Redis 的所有回复共用一条 100 Mbit/s 的链路。" },
    redisTimeout: { title: "Redis 超时", about: "线程等连接最多等多久；等回复也是这么久。" },
    refill: { title: "令牌速率", about: "长期来看，令牌桶每秒放行多少条查询。" },
    burst: { title: "桶容量", about: "桶装满时，能一次放行多少条查询。" },
    coolDown: { title: "冷却时间", about: "熔断器断开多久之后，放一个请求去试探。" },
    detailThreads: {
      title: "详情线程池",
      about: "隔离时，400 个线程里详情分到这么多，其余归库存。",
    },
    downAfter: {
      title: "下线判定时间",
      about: "Redis 多久没有回应，哨兵就认为它已下线。Redis 默认是 30 秒。",
    },
    limit: { title: "限流", about: "桶里没有令牌就拒绝查询。" },
    breaker: {
      title: "熔断",
      about: "详情对 Redis 和数据库的最近 20 次调用有一半失败，就拒绝详情请求。",
    },
    isolation: { title: "隔离", about: "所属服务的线程池满了就拒绝请求。" },
    degrade: { title: "降级", about: "详情不报错，也不去数据库排队，而是返回默认值。" },
  },
  moments: {
    crash: { title: "Redis 宕机", about: "每次查缓存都立即失败。" },
    jam: { title: "Redis 的带宽被占满", about: "Redis 几乎是空闲的，但小回复排在大回复后面。" },
    "breaker-open": { title: "熔断器断开", about: "详情请求不再到达 Redis 和数据库。" },
    "core-failure": {
      title: "库存请求失败",
      about: "库存根本不用 Redis，只是和详情共用线程与数据库。",
    },
    failover: { title: "商店改用副本", about: "哨兵已经提升了它，所有的 key 都还在。" },
    restart: {
      title: "Redis 重新启动",
      about: "它只记得存到磁盘上的数据。除非你保存过，否则这里什么都没有。",
    },
  },
  metrics: {
    coreFailures: "失败的库存请求",
    detailFailures: "失败的详情请求",
    defaultAnswers: "返回默认值",
    breakerTrips: "熔断次数",
  },
  guide: {
    problem: {
      title: "库存根本不用 Redis",
      body: "商品**详情**放在缓存里。**库存**必须准确，所以每次都查数据库。查不到库存，就什么也卖不出去。",
      play: "让 Redis 宕机 4 秒",
      then: "详情占满了线程，压垮了数据库，库存也跟着倒下。Redis 重启后是空的，又没有一条查询能及时返回来回填，商店就一直起不来。",
    },
    limit: {
      title: "能扛多少，就放多少",
      body: "令牌以每秒 700 个的速度放进桶里，每条查询取走一个。没有令牌，就不能查询。",
      compare: "与限流对比",
      then: "数据库保住了，缓存也能回填。但令牌桶不分轻重：库存和详情一样会被拒绝。",
      try: "调高令牌速率。调到多少，它就不起作用了？",
    },
    breaker: {
      title: "总是失败，就别再调用",
      body: "熔断器**闭合**时放行调用。失败多了就**断开**，直接拒绝。一秒后进入**半开**，由一次试探决定去向。",
      compare: "与熔断对比",
      then: "断开期间，详情完全不可用。而它闭合时缓存还是冷的，洪峰会再来，直到它再次断开。",
      note: "在 Java 里，做这件事的是 Hystrix 和阿里的 Sentinel。它们都不是 Redis Sentinel（哨兵），哨兵负责替换故障的主节点。",
    },
    core: {
      title: "保住最要紧的",
      body: "**隔离**只给详情 120 个线程，它就挤不掉库存。**降级**让详情返回默认页面，把数据库留给库存。",
      compare: "对比两者",
      then: "两者都保住了库存。隔离会拒绝详情请求，库存也得排队。降级不报错，但多数页面没什么内容。",
    },
    sentinel: {
      title: "留一份热的副本",
      body: "有了**副本**和**哨兵**，另一台服务器会接手，而且它的缓存本来就是满的。",
      compare: "与哨兵对比",
      then: "商店能自行恢复，但要等到故障被发现之后。在那之前，其他几道防线照样少不了。",
      try: "让 Redis 1 秒后就重启，并把“下线判定时间”设为 2 秒。故障转移不会发生，副本会去复制一个空的主节点。",
    },
    slow: {
      title: "变慢比宕机更糟",
      body: "宕机的 Redis 会立即拒绝连接。带宽被**大 key** 占满的 Redis 却会拖住每个线程，最长可以拖到超时，这里是 2 秒。默认值来得这么晚，已经于事无补。",
      compare: "用大 key 淹没 Redis",
      try: "缩短超时，或者在代码里勾选更多防线，直到左侧不再出现红色。",
    },
  },
};

export default { "cache-outage": outage };
