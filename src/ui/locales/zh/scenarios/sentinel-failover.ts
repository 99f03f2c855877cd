import type english from "../../en/scenarios/sentinel-failover";

const failover: (typeof english)["sentinel-failover"] = {
  topic: "多台服务器",
  title: "哨兵故障转移",
  about:
    "主节点在写入过程中出了故障。哨兵要先达成一致，再选出领头哨兵，提升一个副本，并通知客户端。",
  variants: {
    "master-crash": { title: "主节点宕机", about: "它的机器断了电，稍后重新启动。" },
    "split-brain": { title: "脑裂", about: "主节点连同一个客户端和少数哨兵，与其余节点断开。" },
    "min-replicas": {
      title: "加上 min-replicas",
      about: "同样的网络分区，但设置了 min-replicas-to-write 1。",
    },
    "no-quorum": { title: "凑不够 quorum", about: "多数哨兵和主节点一起断电。" },
  },
  knobs: {
    downAfter: {
      title: "下线判定时间",
      about: "down-after-milliseconds：哨兵能容忍多久没有回应。Redis 默认是 30 秒。",
    },
    quorum: { title: "quorum", about: "需要多少个哨兵都认为主节点已下线。" },
    sentinels: { title: "哨兵数", about: "领头哨兵需要过半的票数。" },
    outage: { title: "故障时长", about: "从第 3.5 秒发生故障，到全部修复为止。" },
    stall: { title: "r1 落后", about: "故障发生前这么久，r1 与主节点之间的链路就卡住了。" },
    priority: {
      title: "r1 的优先级",
      about: "replica-priority。r2 是 100。数值小的胜出，但 0 表示永不提升。",
    },
    maxLag: {
      title: "允许的延迟",
      about: "min-replicas-max-lag：副本超过这么久没有应答，就不再算数。",
    },
    writes: { title: "写入", about: "两个应用合计尝试的写入。" },
  },
  moments: {
    sdown: { title: "主观下线", about: "有一个哨兵等够了时间。" },
    odown: { title: "客观下线", about: "它得知同意的哨兵已达到 quorum。" },
    elected: { title: "选出领头哨兵", about: "它在自己的纪元里拿到了多数票。" },
    promoted: { title: "副本被提升", about: "它的 INFO 现在说自己是主节点。" },
    notified: { title: "客户端收到通知", about: "它收到 +switch-master，随即询问地址。" },
    demoted: { title: "旧主节点被降级", about: "它变成副本，丢掉自己的数据。" },
  },
  metrics: {
    failovers: "故障转移次数",
    failoverMs: "从故障到提升",
    twoMastersMs: "两个主节点并存的时间",
    failedWrites: "失败的写入",
    lostWrites: "已确认却丢失的写入",
  },
  guide: {
    crash: {
      title: "它真的下线了吗？",
      body: "单个哨兵分不清是主节点死了，还是自己的网线断了。所以它的判定只算**主观下线**（SDOWN），不会触发任何操作。它去问其他哨兵，同意的数量达到 **quorum**，才算**客观下线**（ODOWN）。",
      play: "切断主节点的电源",
      then: "中断的时间大多花在等待上。判定一出，投票和提升一秒左右就完成了。",
    },
    choice: {
      title: "选哪个副本？",
      body: "哨兵投票选的是它们之中的**领头哨兵**，不是副本。领头哨兵先按优先级、再按偏移量给副本排序。这里 r1 漏掉了最后半秒的写入。",
      play: "让 r1 的优先级更高",
      then: "r1 虽然落后却胜出了，r2 只好丢掉只有它才有的那些写入。",
      try: "把 r1 的优先级改回 100。谁会胜出？丢了什么？",
    },
    clients: {
      title: "哨兵不是代理",
      body: "命令从不经过哨兵。客户端向哨兵询问地址，用 `ROLE` 核对之后再连接。主节点出错，或者收到 `+switch-master` 时，它会重新询问。",
      note: "如果客户端配置的是主节点自己的地址，它就永远找不到新的主节点。",
    },
    brain: {
      title: "两个主节点",
      body: "被隔开的旧主节点还活着，继续对 app1 回答 OK。重新连上后它变成副本，这些写入全部消失。设置 `min-replicas-to-write 1` 后，一旦没有副本应答，它就拒绝写入。",
      compare: "对比两者",
      then: "这项设置能限制损失，却不能杜绝损失。代价是一部分写入被拒绝。",
    },
    quorum: {
      title: "quorum 不等于多数",
      body: "三个哨兵里有两个和主节点一起断电。剩下的那个判断没错，但它独自凑不够 quorum 2。",
      play: "失去两个哨兵",
      lower: "把 quorum 降到 1",
      then: "现在有了客观下线，却仍然没有故障转移：领头哨兵需要**全部**哨兵中的多数票。所以哨兵至少要有三个，并且放在不同的机器上。",
    },
  },
};

export default { "sentinel-failover": failover };
