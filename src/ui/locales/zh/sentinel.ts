import type { sentinel as english } from "../en/sentinel";

export const sentinel: typeof english = {
  none: "这台服务器没有哨兵监控。",
  side: "{{title}}：{{sentence}}",
  acts: {
    verdict: "它下线了吗？",
    vote: "由谁来处理？",
    choice: "选哪个副本？",
    clients: "通知客户端",
  },
  verdict: {
    label: "有 {{agreeing}} 个哨兵认为 {{suspect}} 已下线，quorum 是 {{quorum}}。",
    fine: "PONG",
    down: "SDOWN",
    off: "已停止",
    tilt: "TILT",
    quorum: "quorum {{quorum}}",
  },
  vote: {
    none: "尚未选举",
    forced: "手动发起，无需投票",
    epoch: "纪元 {{epoch}}",
    needs_one: "{{count}} 票当选",
    needs_other: "{{count}} 票当选",
  },
  choice: {
    fit: "有资格",
    priority: "优先级值最小",
    offset: "偏移量最大",
    runId: "run id 最小",
    objections: {
      down: "已下线",
      unreachable: "连不上",
      priorityZero: "被禁止",
      noRecentInfo: "无消息",
      longUnlinked: "太陈旧",
    },
  },
  clients: {
    uses: "使用 {{node}}",
    failing: "请求失败",
    notice: "{{node}} 发来 +switch-master",
    address: "向 {{node}} 询问地址",
    role: "向 {{node}} 核对 ROLE",
    silence: "无应答",
  },
  lanes: {
    label: "各节点角色随时间的变化",
    master: "主节点",
    rival: "另一个主节点",
    replica: "{{of}} 的副本",
    down: "宕机",
    served: "使用 {{of}}",
    failing: "请求失败",
    stranded: "{{writes}} 条将丢失",
    lost: "丢失 {{writes}} 条",
  },
  says: {
    calm: {
      long: "每个哨兵每秒向 {{suspect}} 发一次 PING。客户端只向哨兵询问地址，之后直接访问 {{suspect}}。",
      short: "{{suspect}} 每次都回应 PING。",
    },
    silent: {
      long: "发给 {{suspect}} 的 PING 没有回应。每个哨兵按自己的时钟，等满 down-after-milliseconds。",
      short: "{{suspect}} 没有回应。",
    },
    sdown: {
      long: "{{accusers}} 判定主观下线（SDOWN）。这只是一家之言，所以每秒询问一次其他哨兵，直到凑够 {{quorum}} 个同意。",
      short: "{{accusers}} 判定主观下线。",
    },
    noQuorum: {
      long: "quorum 是 {{quorum}}，哨兵却只剩 {{awake}} 个。主观下线永远变不成客观下线，没有谁会替换 {{suspect}}。",
      short: "剩下的哨兵凑不够 quorum。",
    },
    acquitted: {
      long: "{{suspect}} 又有回应了，它没有被替换。哨兵撤回了下线判定。",
      short: "{{suspect}} 恢复了，没有被替换。",
    },
    odown: {
      long: "同意的哨兵达到 quorum：客观下线（ODOWN）。只能由一个哨兵动手。每个哨兵在一个纪元里只有一票，谁先来要就投给谁。",
      short: "已客观下线，哨兵开始投票。",
    },
    noMajority: {
      long: "quorum 够了，但当选需要 {{votesNeeded}} 票，哨兵却只剩 {{awake}} 个。少数派永远不能替换主节点。",
      short: "已客观下线，但凑不够多数票。",
    },
    elected: {
      long: "{{leader}} 当选为纪元 {{epoch}} 的领头哨兵，由它独自挑选副本并提升。",
      short: "{{leader}} 当选。",
    },
    priority: {
      long: "{{best}} 的 replica-priority 更小，{{leader}} 不看偏移量就选中了它，并向它发送 REPLICAOF NO ONE。",
      short: "按优先级选中 {{best}}。",
    },
    offset: {
      long: "优先级相同，{{leader}} 选中了从 {{suspect}} 复制得最多的 {{best}}，并向它发送 REPLICAOF NO ONE。",
      short: "按偏移量选中 {{best}}。",
    },
    runId: {
      long: "优先级和偏移量都相同，只好由 run id 决定。{{leader}} 向 {{best}} 发送 REPLICAOF NO ONE。",
      short: "按 run id 选中 {{best}}。",
    },
    onlyOne: {
      long: "只有 {{best}} 有资格，{{leader}} 向它发送 REPLICAOF NO ONE。",
      short: "只有 {{best}} 有资格。",
    },
    noReplica: {
      long: "没有副本有资格被提升。{{leader}} 放弃了，稍后会重新选举。",
      short: "没有合格的副本。",
    },
    promoted: {
      long: "{{heir}} 成了主节点。哨兵发布 +switch-master；客户端随即询问地址，再用 ROLE 核对。",
      short: "{{heir}} 成了主节点。",
    },
    missing: {
      long: "{{heir}} 成了主节点。但复制是异步的：{{suspect}} 确认过的写入里，有 {{writes}} 条它没收到。",
      short: "{{heir}} 成了主节点，但少了 {{writes}} 条写入。",
    },
    splitBrain: {
      long: "脑裂了：{{heir}} 已被提升，{{suspect}} 和 {{client}} 却都不知道。已有 {{writes}} 条写入只存在于 {{suspect}} 上。",
      short: "{{client}} 还在写 {{suspect}}，已有 {{writes}} 条注定丢失。",
    },
    returned: {
      long: "{{suspect}} 仍以为自己是主节点。客户端不会被指向它，大约 10 秒后哨兵会让它复制 {{heir}}。",
      short: "{{suspect}} 还没被降为副本。",
    },
    stranded: {
      long: "{{suspect}} 仍是主节点，有 {{writes}} 条已确认的写入只在它那里。哨兵一旦让它复制 {{heir}}，这些写入就没了。",
      short: "有 {{writes}} 条写入只在 {{suspect}} 上。",
    },
    rejoined: {
      long: "哨兵已把 {{suspect}} 降为 {{heir}} 的副本。旧的主节点不会官复原职。",
      short: "{{suspect}} 已改为复制 {{heir}}。",
    },
    lost: {
      long: "{{suspect}} 改为复制 {{heir}}，扔掉了自己的数据。{{writes}} 条已确认的写入就此丢失。",
      short: "丢失了 {{writes}} 条已确认的写入。",
    },
  },
};
