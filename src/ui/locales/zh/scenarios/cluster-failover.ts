import type english from "../../en/scenarios/cluster-failover";

const words: (typeof english)["cluster-failover"] = {
  topic: "多台服务器",
  title: "集群故障转移",
  about:
    "集群里的一个主节点宕机或被隔离。没有谁来统一指挥：看看其他节点怎样发现故障、达成一致、选出它的副本，又有哪些写入在途中丢失。",
  variants: {
    "master-crash": { title: "主节点宕机", about: "A 被杀死，稍后重启。" },
    partition: { title: "网络分区", about: "A 和两个应用中的一个，与其余部分断开。" },
    "majority-lost": {
      title: "失去多数",
      about: "半数或更多的主节点同时被杀死，它们的副本都还活着。",
    },
  },
  knobs: {
    nodeTimeout: { title: "节点超时", about: "cluster-node-timeout，Redis 默认是 15 秒。" },
    outage: { title: "故障时长", about: "过多久主节点或网络才恢复。" },
    masters: { title: "主节点数", about: "它们分担所有的槽，也只有它们能投票。" },
    replicas: { title: "副本数", about: "每个主节点各有几个。" },
    coverage: {
      title: "覆盖要求",
      about: "cluster-require-full-coverage：一个分片故障时，是否所有分片都停止服务。",
      choices: { full: "全部的槽", partial: "只看自己的槽" },
    },
    persistence: {
      title: "持久化",
      about: "被杀死的主节点带着什么回来。",
      choices: { aof: "AOF", none: "无" },
    },
    writes: { title: "写入", about: "两个应用合计，落在任意的槽上。" },
  },
  moments: {
    suspected: { title: "PFAIL", about: "一个 PING 超过节点超时仍没有应答。" },
    failed: { title: "FAIL", about: "有一个节点得知，多数主节点都这么认为。" },
    "cluster-down": { title: "CLUSTERDOWN", about: "健康的主节点也开始拒绝读写。" },
    election: { title: "选举", about: "副本开启新的纪元，请求投票。" },
    promoted: { title: "新的主节点", about: "它得到多数票，宣布接管这些槽。" },
    demoted: { title: "旧主节点让位", about: "它听说了更高的纪元，转为副本。" },
  },
  metrics: {
    failovers: "故障转移次数",
    failoverMs: "从故障到选出新主节点",
    clusterDownMs: "健康主节点的 CLUSTERDOWN 时长",
    failedWrites: "失败的写入",
    lostWrites: "已确认却丢失的写入",
  },
  guide: {
    gossip: {
      title: "没有指挥者",
      body: "集群里没有哨兵。节点在另一个端口（**集群总线**）上互相 PING，每个 PING 都带着发送者的槽，以及关于其他节点的一些传闻（gossip）。表中的一行，就是一个节点知道的全部。",
      play: "杀死一个主节点",
      then: "超过节点超时还等不到应答，节点就把对方标记为 **PFAIL**。等它得知多数主节点都这么看，就改标为 **FAIL**，并通知所有节点。",
    },
    election: {
      title: "一个纪元，一张选票",
      body: "副本稍等片刻，开启新的**纪元**并请求投票。只有主节点能投票，而且一个纪元只投一次，所以不可能有两个赢家。赢家带着这个纪元宣布接管槽，压过所有更旧的声明。",
      play: "每个主节点配两个副本",
      try: "等一切平静后，主动交接一个分片。这种故障转移会等副本追平，一条写入都不丢。",
      note: "选举结束之前，健康的主节点也会拒绝读写。改一下**覆盖要求**，看看另一种选择。",
    },
    majority: {
      title: "光有副本还不够",
      body: "杀死三个主节点中的两个。每个槽都还有活着的副本，但一个主节点凑不成多数：它分不清是别人死了，还是自己被隔离了。",
      compare: "与单个宕机对比",
      try: "在故障期间绕过投票，强行接管。如果 A 其实只是被隔离了，这样做为什么危险？",
    },
    partition: {
      title: "确认了，还是丢了",
      body: "被隔离的主节点在发现自己联系不上多数之前，会照常回复 OK。与此同时，它的副本当选了。网络恢复后，旧主节点复制新主节点，那些写入就被丢弃了。",
      play: "隔离 A，留意账本",
      try: "调大**节点超时**，数一数丢失的写入。再把它调小：主节点只是忙了一秒钟，会引发什么？",
    },
    empty: {
      title: "回来得太快",
      body: "没有持久化的主节点，在别人发现之前就重启了。它仍然是主节点，里面却是空的，而副本会照着它复制。",
      play: "一秒后重启",
      try: "把**持久化**改回 AOF，比较丢失的写入。",
    },
  },
};

export default { "cluster-failover": words };
