import type english from "../../en/scenarios/cache-consistency";

const consistency: (typeof english)["cache-consistency"] = {
  topic: "应用中的 Redis",
  title: "缓存一致性",
  about: "缓存和数据库没法一步同时改完。由你决定谁先走，看看哪些策略会留下旧值。",
  variants: {
    "update-both": { title: "双写", about: "先写数据库，再更新缓存。" },
    "delete-then-write": { title: "先删缓存再写库", about: "先删除键，再写数据库。" },
    "write-then-delete": {
      title: "先写库再删缓存",
      about: "先写数据库，再删除键。这就是常见的旁路缓存（cache-aside）。",
    },
    "double-delete": { title: "延迟双删", about: "删除、写库、等一会儿，再删一次。" },
    ttl: { title: "只靠 TTL", about: "写请求不管缓存，等键自己过期。" },
    "expiry-marker": {
      title: "过期标记",
      about: "另用一个键表示值还新鲜。谁发现它没了，谁就请后台刷新。",
    },
    "read-write-lock": { title: "读写锁", about: "读请求共享 Redisson 的锁，写请求独占。" },
    binlog: { title: "订阅 binlog", about: "由 Canal 这样的服务删除每个变更行对应的键。" },
    "write-behind": { title: "异步写回", about: "只写 Redis，由后台线程稍后写入数据库。" },
    "no-cache": { title: "不用缓存", about: "每次读都查数据库。" },
  },
  knobs: {
    cast: {
      title: "参与者",
      about: "手动单步的竞态里有谁。",
      choices: { "read-write": "一写一读", "write-write": "两写", "read-write-write": "两写一读" },
    },
    readRate: { title: "读", about: "流量中每秒的读请求，分布在八件商品上。" },
    writeRate: { title: "写", about: "流量中每秒改价的次数。" },
    stallShare: { title: "卡顿", about: "对 Redis 的调用中，先被卡住（比如遇到 GC）的比例。" },
    stall: { title: "最长卡顿", about: "每次卡顿的时长随机，不超过这个值。" },
    delay: { title: "延迟", about: "第二次删除之前，或写回一批数据之前等待的时间。" },
    ttl: { title: "TTL", about: "用于会过期的缓存价格，以及过期标记。" },
    expiry: { title: "过期兜底", about: "给每个缓存的价格加上 TTL。" },
  },
  moments: {
    "first-stale": {
      title: "第一次读到旧值",
      about: "一个读请求拿到的价格，在它发起之前就已被改掉。",
    },
  },
  metrics: {
    staleReads: "读到旧值的次数",
    staleShare: "占全部读的比例",
    longestStaleMs: "连续读到旧值的最长时间",
  },
  race: {
    stores: { cache: "Redis", database: "数据库", lock: "锁", marker: "标记" },
    roles: {
      writer: "写请求",
      rival: "写请求 {{letter}}",
      reader: "读请求",
      refresher: "刷新线程",
      canal: "Canal",
      flusher: "写回线程",
      clock: "时钟",
      eviction: "内存淘汰",
    },
    results: { wrote: "已写 {{price}}", read: "读到 {{price}}", readStale: "旧值 {{price}}！" },
    glosses: {
      clock: "TTL 到期",
      eviction: "模拟被淘汰",
      committed: "已提交",
      readLock: "加读锁",
      writeLock: "加写锁",
      readLockRefused: "读锁被拒，等待",
      writeLockRefused: "写锁被拒，等待",
      unlock: "解锁",
    },
    verdicts: {
      consistent: {
        title: "一致：下一个读请求会拿到 {{price}}",
        about: "这个顺序没出问题，但不代表别的顺序也没事：再试一个，或者全部搜一遍。",
      },
      moment: {
        title: "短暂不一致：有人读到 {{old}}，而不是 {{price}}",
        about: "那个读请求发起之前价格就改了。Redis 里没有留下旧值，所以下一个读请求不受影响。",
      },
      untilRefresh: {
        title: "短暂不一致：有人触发刷新之前仍是 {{old}}",
        about: "标记没了。下一个读请求仍会拿到 {{old}}，同时触发刷新，换成 {{price}}。",
      },
      untilTtl: {
        title: "过期前一直不一致：Redis 是 {{old}}，数据库是 {{price}}",
        about: "所有请求都结束了，只有时钟能纠正它。让时钟走一步看看。",
      },
      forever: {
        title: "永久不一致：Redis 是 {{old}}，数据库是 {{price}}",
        about:
          "所有请求都结束了，而这个键没有 TTL。在下一次写入或键被移除之前，人人都读到 {{old}}。",
      },
      lost: {
        title: "写入丢失：已确认写入 {{price}}，数据库里是 {{old}}",
        about: "写请求已被告知成功，可唯一的副本在 Redis 里，还没落库就没了。",
      },
    },
  },
  guide: {
    race: {
      title: "两份数据，一道缝",
      body: "数据库和 Redis 里的价格都是 10。写请求要把它改成 20，得分两步，读请求就可能插在中间。下一步谁走，由你决定。",
      try: "让所有请求都走完，而 Redis 里是 10，数据库里是 20。",
      show: "演示给我看",
      then: "每一步都是真实的命令，所以控制台看到的是同一个键。删掉它，结论就会变。",
    },
    order: {
      title: "更新缓存，还是删除缓存？",
      body: "两个写请求都更新缓存时会出错：它们到达数据库和到达 Redis 的先后可能相反。两次删除则无所谓先后。",
      writers: "让两个写请求竞争",
      then: "所以要先写库，再删缓存。这是最常见的做法，但并不保险：一个未命中的慢读请求，会把它先前读到的旧值放回去。",
      search: "找出这个顺序",
      note: "这种情况少见一些：键得恰好不在，而且读请求查库之后、回填之前，要正好插进一次完整的写。",
    },
    double: {
      title: "删两次只是把缝变窄",
      body: "等一会儿再删一次，能清掉读请求放回去的旧值。常有人说这样就能保证一致，可是无论等多久，都可能有更长的卡顿。",
      search: "找一个出错的顺序",
      then: "在真实流量下它仍然有用。红色表示读请求拿到了旧价。",
      compare: "在流量下对比",
      try: "把延迟调到比最长卡顿还大，还剩哪些红色？再到代码里勾上 `use.expiry`：有了 TTL，“永久”就有了上限。",
    },
    behind: {
      title: "交给后台去做",
      body: "Canal 读取数据库的 binlog 并删除键，写请求就不会漏删。但它总是晚一点，慢读请求的竞态也还在。异步写回则以 Redis 为准：读到的总是新值，可键一丢，写入也就丢了。",
      search: "各找一个最坏的顺序",
      then: "只靠 TTL，或者用过期标记触发刷新，都是容忍旧值，换来简单的写和快速的读。",
      compare: "对比这两种",
    },
    lock: {
      title: "把缝堵上，并付出代价",
      body: "有了读写锁，写请求工作时，不会有读请求正处在查库和 `SET` 之间。搜索会跑遍所有顺序，找不到出错的。",
      search: "加锁和不加锁各搜一遍",
      then: "现在每次读都要执行两个 Lua 脚本，还要等写请求。经常变化又必须准确的数据，往往不如干脆不缓存。",
      compare: "加锁，还是不用缓存",
      note: "持有者超过了租期，或者发生故障转移，锁仍然会失效。",
    },
  },
};

export default { "cache-consistency": consistency };
