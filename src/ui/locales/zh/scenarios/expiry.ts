import type english from "../../en/scenarios/expiry";

const topic = "单台服务器内部";
const sessionKnobs = {
  sessions: { title: "会话数", about: "同时存活的会话数量，旧的过期，新的不断补上。" },
  ttl: { title: "会话 TTL", about: "每个会话存活多久。" },
};

const expiry: (typeof english)["expiry"] = {
  topic,
  title: "键是怎样过期的",
  about: "到期不等于删除。看惰性删除和定期删除怎样找到过期键，再看 10 万个键同时过期会怎样。",
  variants: {
    "lazy-only": {
      title: "只有惰性删除",
      about: "关闭定期删除，相当于执行了 DEBUG SET-ACTIVE-EXPIRE 0。",
    },
    active: { title: "加上定期删除", about: "Redis 的默认做法：惰性删除加定期删除。" },
    "mass-expiry": { title: "集中过期", about: "一批优惠券都在第 3 秒到期。" },
  },
  knobs: {
    ...sessionKnobs,
    visits: { title: "访问量", about: "每次读一个近期的会话，它可能已经过期。" },
    batch: { title: "优惠券数", about: "“集中过期”里那一批键的数量。" },
    spread: { title: "打散范围", about: "给每张优惠券的 TTL 加一个随机值，最多这么长。" },
  },
  moments: {
    "lazy-deletion": { title: "命令碰到过期键", about: "只删这一个键，然后当它不存在。" },
    "cycle-deletes": { title: "定期删除删掉了键", about: "没人访问它，它是被抽到的。" },
    "more-rounds": { title: "一轮接一轮", about: "样本里过期的超过 10%，于是再抽一轮。" },
    "out-of-time": { title: "时间用完了", about: "这段时间里所有客户端都在等。" },
    "fast-cycle": { title: "快速模式", about: "事件循环休眠之前，再抓紧删 1 毫秒。" },
    "caught-up": { title: "追上了", about: "时间还没用完，这一次就结束了。" },
  },
  metrics: {
    deadKeys: "仍占内存的过期键",
    expiredKeys: "因过期删除的键",
    expiryMs: "定期删除总耗时",
    cyclesOutOfTime: "时间用完的次数",
  },
  guide: {
    watch: {
      title: "过期的键由谁来删？",
      body: "用户不断登录，大多数不会再来。图中每一行是定期删除的一轮：抽大约 20 个带 TTL 的键，过期的**超过 10%** 就再抽一轮。",
      play: "观看定期删除",
      compare: "对比：关闭定期删除",
      mass: "让 10 万个键同时过期",
      try: "集中过期时，看耗时条被填满。然后调大**打散范围**，直到它不再填满。",
    },
  },
};

const sweepers: (typeof english)["expiry-sweepers"] = {
  topic,
  title: "所谓“多线程过期”",
  about: "网上流传的做法：用客户端线程 SCAN 出键再 EXPIRE。看看它把本该永久保存的键怎么了。",
  variants: {
    "thread-pool": { title: "线程池清扫", about: "每个线程扫一页键，再休眠 100 毫秒。" },
    scheduled: { title: "定时任务清扫", about: "一个任务每 10 秒把所有键扫一遍。" },
    "built-in": { title: "交给 Redis", about: "写入会话时就带上 TTL。" },
    sharded: { title: "分片", about: "不用清扫线程，把键分散到多台服务器。" },
  },
  knobs: {
    sweeping: { title: "清扫", about: "清扫线程是否工作。" },
    threads: { title: "线程数", about: "线程池的大小。Redis 的主线程仍然只有一个。" },
    lifetime: { title: "补上的 TTL", about: "清扫线程给没有 TTL 的键设置多长时间。" },
    shards: { title: "分片数", about: "“分片”里的服务器数量。" },
    ...sessionKnobs,
  },
  moments: {
    "first-doomed": { title: "账户被加上 TTL", about: "TTL 返回 −1，意思是“永不过期”。" },
    "all-doomed": { title: "所有账户都有了 TTL", about: "再也没有永久的键了。" },
    "first-loss": { title: "丢了一个账户", about: "没有任何报错。" },
    "all-lost": { title: "账户全部丢失", about: "只剩下会话。" },
  },
  metrics: {
    permanentKeysLost: "丢失的账户",
    permanentKeysDoomed: "正在倒计时的账户",
    commands: "命令数（最忙的一台）",
    commandMs: "命令耗时（最忙的一台）",
    expiredKeys: "过期删除的键（最忙的一台）",
    expiryMs: "定期删除耗时（最忙的一台）",
    deadKeys: "仍占内存的过期键（最多的一台）",
  },
  guide: {
    watch: {
      title: "一段会删掉数据的代码",
      body: "Redis 里有 200 个不带 TTL 的账户，还有会过期的会话。这段代码把 `TTL` 返回 **−1** 的键当成了该清理的键。",
      play: "对比：交给 Redis",
      try: "看灰色的键变成第 30 秒处的一根柱子。之后再查查其中一个：",
    },
  },
};

export default { expiry, "expiry-sweepers": sweepers };
