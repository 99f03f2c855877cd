import type english from "../../en/scenarios/cache-layers";

const ttl = (title: string): { title: string; about: string } => ({
  title: `${title} TTL`,
  about: "从现在起存入这一层的副本，可以使用多久。",
});

const cacheLayers: (typeof english)["cache-layers"] = {
  topic: "应用中的 Redis",
  title: "多级缓存",
  about: "从用户到数据库的磁盘，中间隔着七层缓存。逐层关掉，看看它省下了什么，又付出了什么。",
  variants: {
    all: { title: "全部缓存", about: "没有被关掉的每一层都生效。" },
    "redis-only": { title: "只用 Redis", about: "数据库前面只有一层共享缓存。" },
    none: { title: "不用缓存", about: "每个请求都查库，每次查询都读盘。" },
  },
  knobs: {
    rate: { title: "请求", about: "100 个用户访问 500 件商品，其中少数非常热门。" },
    edits: { title: "改价", about: "运营人员修改价格的频率。" },
    sizes: { title: "缓存容量", about: "按比例缩放各层容量。Redis 除外，它由 maxmemory 限制。" },
    browserTtl: ttl("浏览器"),
    cdnTtl: ttl("CDN"),
    nginxTtl: ttl("Nginx"),
    localTtl: ttl("进程内"),
    redisTtl: ttl("Redis"),
    ormTtl: ttl("ORM"),
    browser: { title: "浏览器缓存", about: "每个用户一份，可存 20 条，不经过网络。" },
    cdn: { title: "CDN", about: "三个边缘节点，各存 60 条，距用户 10 ms。" },
    nginx: { title: "Nginx 缓存", about: "一台反向代理，可存 120 条，距用户 40 ms。" },
    local: { title: "进程内缓存", about: "四台应用服务器各在内存里存 150 条，类似 Caffeine。" },
    redis: { title: "Redis", about: "所有应用服务器共用一份副本。" },
    orm: { title: "ORM 缓存", about: "每台服务器一份二级缓存，可存 300 行，只知道本机的写入。" },
    pages: { title: "页缓存", about: "数据库把 50 个数据页中的 30 个留在内存里，并就地修改。" },
    invalidate: { title: "写后删除", about: "改完价格，就删除 Redis 里对应的键。" },
  },
  moments: {
    "first-stale": {
      title: "第一次读到旧数据",
      about: "数据库里的价格已经变了，某一层缓存却还在返回旧价格。",
    },
  },
  metrics: {
    diskReads: "读盘次数",
    staleShare: "旧数据比例",
    meanStaleAgeMs: "平均落后",
    maxStaleAgeMs: "最多落后",
  },
  guide: {
    path: {
      title: "Redis 只是七层之一",
      body: "请求逐层询问，哪一层有副本就在哪一层返回。返回途中，结果会写进每一层没命中的缓存。",
      play: "放入流量",
      then: "每过一层，流量就细一些。紫色的部分是旧数据：数据库里的价格**早已改过**。",
      try: "点击某一层把它关掉，它的活由谁接手？再点击紫色的数字，跟踪一次读到旧数据的请求。",
    },
    trade: {
      title: "负载越低，数据越旧",
      body: "命中之所以便宜，正是因为没人去问这一行变了没有。单靠 Redis 就已替数据库挡下大部分请求；它前面的几层，省的是 **Redis** 的负载和用户的时间。",
      compare: "与只用 Redis 对比",
      bare: "与不用缓存对比",
      then: "每一层都从后一层回填，而那份副本可能已经过时。于是 **TTL 会叠加**：数据落后的时间可以超过任何一层的 TTL。",
      note: "必须准确的数据，比如结算时的价格，就不该缓存。",
    },
    copies: {
      title: "DEL 只删得掉一份",
      body: "最下面一行是商品 1 在各层缓存里的价格，最右边是数据库里的。点击**涨价**，暂停，再删除这个键：",
      play: "放入流量",
      then: "只有 Redis 忘了它。更糟的是，Redis 可能从某台服务器的 ORM 缓存回填，拿到的还是旧价格。",
      try: "勾选 `use.invalidate`。在这里有用吗？只用 Redis 时呢？",
    },
    outside: {
      title: "到达服务器之前",
      body: "**CDN** 把副本放在靠近用户的边缘节点，命中就不必长途回源。CDN 上的副本可以主动刷新，**浏览器**里的却收不回来。",
      play: "只开浏览器和 CDN",
      then: "脚本也能把数据存在浏览器里：`localStorage` 一直保留到被清除，`sessionStorage` 保留到标签页关闭。两者都没有 TTL。",
      note: "这里每一层各有各的 TTL。遵守同一个 `max-age` 的 HTTP 缓存会扣除 `Age` 头的时间，因此不会叠加。",
    },
    inside: {
      title: "Redis 的背后",
      body: "数据库的**页缓存**是个例外：所有写入都经过它，所以永远不会过时。它省的是读盘，查询一次也没少。",
      play: "只开页缓存",
      then: "**MyBatis** 和 **Hibernate** 都有两级缓存。一级缓存只在一个会话（通常是一次请求）内有效，默认开启。二级缓存跨会话，需要手动启用：MyBatis 以 Mapper 为范围，Hibernate 以 SessionFactory 为范围。",
      try: "打开 ORM，也就是四台服务器各自的二级缓存。一次写入只清除其中一台的，另外三台会返回什么？",
      note: "Hibernate 还有可选的查询缓存，保存的是查询结果。",
    },
  },
};

export default { "cache-layers": cacheLayers };
