import type english from "../../en/scenarios/cache-failures";

type Scenarios = typeof english;

const topic = "应用中的 Redis";

const none = { title: "不设防", about: "先查缓存，未命中就查数据库。" };

const siteKnobs = {
  rate: { title: "用户", about: "每秒请求数。网站再慢，用户也照样来。" },
  arrivals: {
    title: "到达方式",
    about: "突发时，每四秒里有一秒的流量是平时的三倍。",
    choices: { steady: "平稳", bursts: "突发" },
  },
  dbConnections: { title: "数据库连接", about: "能同时执行多少条查询，其余的排队。" },
  breaker: {
    title: "熔断器",
    about: "最近 20 次查询失败过半，就在一秒内直接拒绝未命中的请求，再放一个去试探。",
  },
};

const lockKnobs = {
  mutex: { title: "互斥锁", about: "只有拿到锁的请求才能查数据库。" },
  retry: { title: "重试间隔", about: "锁被占用时，请求休眠多久再试。" },
};

const jitterKnobs = {
  spread: { title: "抖动范围", about: "抖动最多给 TTL 加多少。" },
  jitter: { title: "随机抖动", about: "给每个 TTL 加一段随机时间。" },
};

const crawlerKnobs = {
  crawlerRate: { title: "爬虫", about: "它每秒的请求数，查的全是不存在的 id。" },
  validate: { title: "参数校验", about: "拒绝小于 1 的 id。" },
  nullCache: { title: "缓存空值", about: "查不到时存一个占位值。" },
  bloom: { title: "布隆过滤器", about: "网站开放前就装入全部真实 id。" },
};

const ttl = { title: "TTL", about: "一件商品在缓存里保留多久。" };

const siteMoments = {
  overload: { title: "数据库跟不上了", about: "查询来得比它处理得快，队列越排越长。" },
  "first-failure": { title: "有用户收到错误", about: "一个请求等得太久，或者直接被拒绝。" },
  "breaker-open": { title: "熔断器断开", about: "未命中的请求立即失败，数据库得以清空队列。" },
  recovery: { title: "数据库缓过来了", about: "它的队列又空了。" },
};

const penetration: Scenarios["cache-penetration"] = {
  topic,
  title: "缓存穿透",
  about: "查询根本不存在的数据，永远没有结果可以缓存，请求就一路穿过缓存。",
  variants: {
    none,
    validate: { title: "校验 id", about: "明显不合法的 id 直接拒绝。" },
    "null-cache": { title: "缓存空值", about: "把“没有这一行”也记上一段时间。" },
    bloom: { title: "布隆过滤器", about: "先问装着全部真实 id 的过滤器。" },
  },
  knobs: {
    ttl,
    ...siteKnobs,
    ...lockKnobs,
    ...crawlerKnobs,
    ...jitterKnobs,
    ids: {
      title: "爬虫的 id",
      about: "反复查同样的 100 个，或者从不重复。",
      choices: { repeating: "重复", "ever-new": "从不重复" },
    },
    malformed: { title: "非法 id", about: "爬虫的 id 里负数所占的比例。" },
    nullTtl: { title: "空值的 TTL", about: "这段时间里新上架的商品会查不到。" },
  },
  moments: {
    crawler: { title: "爬虫来了", about: "它要的商品，缓存里没有，数据库里也没有。" },
    ...siteMoments,
  },
  metrics: { userFailures: "受影响的真实用户", keys: "Redis 中的键", usedBytes: "数据占用内存" },
  guide: {
    problem: {
      title: "永远补不上的未命中",
      body: "缓存保存的是数据库返回的结果。id 不存在就没有结果，下一个请求照样未命中。这就是**穿透**。",
      play: "放爬虫进来",
      try: "逐个试试各种防御，再让爬虫从不重复：哪一种还管用？",
      fresh: "改用从不重复的 id",
    },
  },
};

const breakdown: Scenarios["cache-breakdown"] = {
  topic,
  title: "缓存击穿",
  about: "一个热点键过期，所有要它的请求都跑去重建它。",
  variants: {
    none,
    mutex: { title: "只让一个重建", about: "用锁让一个请求去重建，其余的等着。" },
    "never-expire": {
      title: "永不过期",
      about: "过期时间写在值里。一个任务去刷新，其间照常返回旧值。",
    },
  },
  knobs: {
    ttl,
    ...siteKnobs,
    ...lockKnobs,
    hotShare: { title: "热点占比", about: "请求商品 1 的比例。" },
    queryTime: { title: "重建耗时", about: "数据库平均要算多久。" },
    logical: { title: "逻辑过期", about: "把过期时间放进值里，不设 TTL。" },
  },
  moments: {
    "first-rebuild": { title: "热点键到期", about: "第一个发现的请求去查数据库。" },
    rebuilt: { title: "键回来了", about: "缓存其实只需要这一个结果。" },
    ...siteMoments,
  },
  metrics: { rebuilds: "热点键重建次数" },
  guide: {
    problem: {
      title: "所有人同时未命中",
      body: "八成请求都要 `product:1`，而重建它需要 600 ms。第一次重建完成之前，每个新请求都会未命中，再发起一次重建。这就是**击穿**。",
      play: "让热点键过期",
      compare: "与互斥锁对比",
      try: "赶在过期之前亲手引发击穿。哪种方案扛得住？",
    },
  },
};

const avalanche: Scenarios["cache-avalanche"] = {
  topic,
  title: "缓存雪崩",
  about: "同时写入的键同时过期，它们的流量全部压到数据库上。",
  variants: {
    none: { title: "统一 TTL", about: none.about },
    jitter: { title: "随机抖动", about: "每个键多活一段随机的时间。" },
    prewarm: { title: "预热", about: "后台任务按固定节奏，在每个键过期前重新加载。" },
    "stale-marker": {
      title: "过期标记",
      about: "标记键先过期。几个线程去刷新，其间返回旧数据。",
    },
    mutex: { title: "加锁排队", about: "未命中的请求共用少量的锁，以此限制同时进行的查询。" },
  },
  knobs: {
    ttl,
    ...siteKnobs,
    ...lockKnobs,
    ...jitterKnobs,
    products: { title: "商品数", about: "批处理任务在开始时把它们全部写入缓存。" },
    locks: { title: "锁的数量", about: "商品共用这些锁，同时进行的查询不会超过这个数。" },
    marker: { title: "过期标记", about: "数据的保留时间是标记的三倍。" },
  },
  moments: {
    expiry: { title: "键开始过期", about: "批处理写入的第一个键到期了。" },
    ...siteMoments,
  },
  guide: {
    problem: {
      title: "同一时刻，全部过期",
      body: "批处理任务用同一个 TTL 缓存了 2,500 件商品。数据库每秒能处理 800 条查询，而用户每秒发来 2,000 个请求。这些键一起过期，就是**雪崩**。",
      play: "看它们过期",
      compare: "与随机抖动对比",
      try: "找出能让数据库不超过容量的最小抖动范围。",
    },
  },
};

const finalChallenge: Scenarios["final-challenge"] = {
  topic,
  title: "穿透、击穿、雪崩一起来",
  about: "爬虫刚到，热点键和一整批键又同时过期。防御手段由你来选，参数由你来调。",
  variants: { sale: { title: "大促", about: "所有防御都是关着的，等你来打开。" } },
  knobs: {
    ...siteKnobs,
    ...lockKnobs,
    ...jitterKnobs,
    ...crawlerKnobs,
    oneIn: { title: "过滤器误判率 1/", about: "过滤器按这个误判率来确定大小。" },
  },
  moments: {
    expiry: avalanche.moments.expiry,
    crawler: penetration.moments.crawler,
    ...siteMoments,
  },
  metrics: {
    userFailures: penetration.metrics.userFailures,
    ...breakdown.metrics,
    crawlerQueries: "为不存在的 id 查库",
    batchQueries: "为其余商品查库",
  },
  guide: {
    sale: {
      title: "守住这场大促",
      body: "第 3 秒，爬虫来了，爆款商品过期，另外 199 件商品也同时过期。数据库每秒只能处理 40 条查询。",
      play: "大促开始",
      try: "在**代码**页里打开防御并调好参数，做到没有真实用户受影响，也没有请求等上 800 ms。",
    },
  },
};

export default {
  "cache-penetration": penetration,
  "cache-breakdown": breakdown,
  "cache-avalanche": avalanche,
  "final-challenge": finalChallenge,
};
