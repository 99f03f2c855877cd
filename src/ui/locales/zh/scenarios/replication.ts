import type english from "../../en/scenarios/replication";

const replication: (typeof english)["replication"] = {
  topic: "多台服务器",
  title: "主从复制",
  about:
    "一个副本复制繁忙的主节点，断开几秒后又连上。看看它什么时候能接着来，什么时候只能从头再来。",
  variants: {
    "short-outage": { title: "短暂断开", about: "积压缓冲区还没绕完一圈，连接就恢复了。" },
    "long-outage": { title: "长时间断开", about: "主节点写入的量超过了积压缓冲区的容量。" },
    "new-id": { title: "主节点重启", about: "它从 AOF 恢复了同样的数据，但换了新的复制 ID。" },
  },
  knobs: {
    backlog: { title: "积压缓冲区", about: "repl-backlog-size。Redis 的默认值是 1 MB。" },
    writes: { title: "写入", about: "应用尝试提交的订单数。" },
    replicas: { title: "副本数", about: "只有第一个副本会断开。" },
    shortOutage: { title: "短暂断开", about: "也是主节点重启时停机的时长。" },
    longOutage: { title: "长时间断开", about: "该方案里连接断开的时长。" },
    valueSize: { title: "订单大小", about: "每次写入的值的长度。" },
    keys: { title: "初始键数", about: "键越多，快照越大。" },
    delay: { title: "延迟", about: "任意两个节点之间的单程延迟。" },
    bandwidth: { title: "带宽", about: "任意两个节点之间每秒的字节数。" },
    wait: { title: "WAIT", about: "等一个副本确认之后，才告诉顾客下单成功。" },
    viaDisk: {
      title: "快照经过磁盘",
      about: "repl-diskless-sync no：子进程先写 dump.rdb，再发送。",
    },
  },
  moments: {
    snapshot: { title: "第一份快照", about: "主节点已经 fork，正在发送全部数据。" },
    "in-step": { title: "开始跟随", about: "快照已载入，这期间的写入随后就到。" },
    "link-lost": { title: "连接断开", about: "副本保留着自己的复制 ID 和偏移量。" },
    "no-way-back": { title: "无法续传", about: "主节点已经没有副本需要的下一个字节了。" },
    "partial-sync": { title: "部分同步", about: "+CONTINUE：只发送错过的部分。" },
    "full-sync-again": {
      title: "再次全量同步",
      about: "+FULLRESYNC：再 fork 一次，重发全部数据。",
    },
  },
  metrics: {
    partialSyncs: "部分同步次数",
    fullSyncs: "全量同步次数（含首次）",
    snapshotBytes: "发送的快照",
    staleMs: "未在跟随的时间",
    maxLagBytes: "最多落后",
    lostWrites: "丢失的已确认写入",
  },
  guide: {
    join: {
      title: "先快照，后命令流",
      body: "新副本发送 `PSYNC ? -1`。主节点 fork，发出一份 RDB，再发出 fork 之后的每一条写命令。**偏移量**就是这条命令流的字节数。",
      play: "看副本加入",
      then: "客户端得到回复时，副本还不知道这次写入，所以它总是落后一点。副本从不自己删除过期键：它只是把键藏起来，等主节点发来 `DEL`。",
      note: "默认情况下，主节点等 5 秒才 fork，好让更多副本共用一份快照。这里不等。",
    },
    backlog: {
      title: "积压缓冲区是一个环",
      body: "主节点只保留命令流的末尾。副本回来时会说出它需要的下一个字节。那个字节还在吗？",
      compare: "对比短暂断开和长时间断开",
      then: "需要的大小等于写入速率乘以最长的断开时间。放不下的代价是一次 fork、重传全部数据，副本还得忙着载入。",
      try: "找出能撑过长时间断开的最小缓冲区。",
    },
    id: {
      title: "偏移量离不开 ID",
      body: "偏移量只在同一段历史里才有意义，**复制 ID** 就是这段历史的名字。从 AOF 重启的主节点数据还在，但开始的是一段新历史。",
      compare: "与主节点重启对比",
      note: "RDB 会记下 ID 和偏移量，所以从 RDB 重启可以续传。如果主节点重启后没有任何数据，它的副本也会被清空。",
    },
    promotion: {
      title: "提升一个副本",
      body: "被提升的副本换用新 ID，并把旧 ID 留作**第二个 ID**，有效范围到它当时的偏移量为止。没有超过这个位置的节点，不用快照就能跟随它。",
      play: "用两个副本运行",
      try: "等两个副本都开始跟随，按**提升**。为什么 m1 需要全量同步？重播后改按 **FAILOVER**，它会先暂停写入，等副本追上。",
    },
    wait: {
      title: "WAIT 不是事务",
      body: "`WAIT 1 500` 让一个客户端等到有副本收到它的写入，最多等 500 毫秒。它只返回一个数目，不撤销任何东西。",
      play: "带上 WAIT 运行",
      try: "分别在有、没有 WAIT 时按**提升**，比较丢失的已确认写入。",
      note: "有多个副本时，做出确认的那个不一定就是被提升的那个。",
    },
  },
};

export default { replication };
