import type { views as english } from "../en/views";

export const views: typeof english = {
  nobody: "只有集群节点和哨兵才会记录对其他节点的看法，这里两者都没有。",
  matrix: { label: "每个节点对其他节点的看法", corner: "眼中 →", own: "选举" },
  roles: { master: "主节点", replica: "副本", sentinel: "哨兵", unknown: "不认识" },
  conditions: { up: "运行中", paused: "已暂停", killed: "已被杀死", off: "已断电" },
  cell: {
    title: "{{observer}} 眼中的 {{subject}}：{{belief}}",
    epoch: "纪元 {{epoch}}",
    follows: "跟随 {{name}}",
    slotless: "没有槽",
    agreeing: "{{agreeing}} / {{quorum}}",
  },
  ballots: {
    waiting: "{{wait}} 后参选",
    asking: "已得 {{votes}}/{{majority}} 票",
    voted: "投给 {{name}}",
    won: "当选",
    stale: "数据太旧",
  },
  lanes: { label: "每个节点的角色和动作随时间的变化" },
  stretches: {
    master: "主节点",
    replica: "副本",
    sentinel: "哨兵",
    down: "CLUSTERDOWN",
    stopped: "已停止",
    starting: "启动",
  },
  faults: {
    kill: "杀死",
    power: "断电",
    restart: "重启",
    pause: "暂停",
    resume: "继续",
    partition: "分区",
    delay: "延迟",
    bandwidth: "限速",
    reset: "断开",
    heal: "恢复",
  },
  legend: {
    silence: "PING 未获应答",
    cluster: {
      suspected: "怀疑：PFAIL",
      failed: "宣布 FAIL",
      told: "收到 FAIL",
      stood: "请求投票",
      voted: "投票",
      won: "当选",
      followed: "跟随新主节点",
    },
    sentinel: {
      suspected: "主观下线：SDOWN",
      failed: "客观下线：ODOWN",
      told: "",
      stood: "请求投票",
      voted: "投票",
      won: "当选领导者",
      followed: "切换主节点",
    },
  },
  both: "左：{{left}}右：{{right}}",
  caption: {
    starting: {
      long: "刚启动的主节点会先等两秒，以防自己已经被取代。",
      short: "主节点正在启动。",
    },
    calm: {
      long: "每一行都是一个节点自己的看法，靠 PING 和 gossip 来更新。此刻大家的看法一致。",
      short: "大家看法一致。",
    },
    watching: {
      long: "每一行都是一个哨兵自己的看法。它每秒亲自向每个节点发一次 PING。",
      short: "一切平静。",
    },
    unnoticed: {
      long: "{{name}} 已经停了，但还没有人知道：还没有哪个发给它的 PING 迟迟未回。",
      short: "还没有人发现 {{name}} 不见了。",
    },
    silent: {
      long: "{{holder}} 收不到 {{name}} 的应答。每个节点各自为自己的 PING 计时，超时之前什么都不会发生。",
      short: "{{holder}} 收不到 {{name}} 的应答。",
    },
    suspected: {
      long: "{{name}} 被怀疑下线（PFAIL）。这只是一家之言，要等某个节点从 gossip 得知有 {{quorum}} 个主节点都这么看才算数。",
      short: "{{name}} 被怀疑下线。",
    },
    sdown: {
      long: "{{name}} 被判为主观下线（SDOWN）。这只是一家之言，要有 {{quorum}} 个哨兵都这么看才算数。",
      short: "{{name}} 主观下线。",
    },
    noMajority: {
      long: "判定 FAIL 需要 {{quorum}} 个主节点，可剩下的不够。于是 {{name}} 一直只是“疑似下线”，副本不能参选，所有节点都拒绝读写。",
      short: "剩下的主节点不够多数，选不出新的主节点。",
    },
    failed: {
      long: "多数主节点意见一致，{{name}} 被标记为 FAIL。它的槽现在无人服务。",
      short: "{{name}} 被标记为 FAIL。",
    },
    odown: {
      long: "达到法定数量的哨兵认为 {{name}} 已下线（ODOWN）。要替换它，还得有一个哨兵赢得多数票。",
      short: "{{name}} 客观下线。",
    },
    waiting: {
      long: "主节点已被标记为 FAIL。{{name}} 还要等 {{wait}}，好让消息传到所有投票者，也让数据最新的副本先开口。",
      short: "{{name}} 即将参选。",
    },
    asking: {
      long: "{{name}} 在纪元 {{epoch}} 请求投票，需要 {{majority}} 票，已得 {{votes}} 票。每个投票者在一个纪元里只有一票。",
      short: "{{name}} 需要 {{majority}} 票，已得 {{votes}} 票。",
    },
    won: {
      long: "{{name}} 赢得了纪元 {{epoch}}，宣布接管 {{about}} 的槽。消息传到哪里，都是纪元高的一方说了算。",
      short: "{{name}} 赢得了纪元 {{epoch}}。",
    },
    leader: {
      long: "{{name}} 赢得了纪元 {{epoch}}，只有它可以挑选副本来替换 {{about}}。",
      short: "{{name}} 是纪元 {{epoch}} 的领导者。",
    },
    replaced: {
      long: "{{name}} 已被取代。在其他节点的记录里，它是一个没有槽的已下线主节点。",
      short: "{{name}} 已被取代。",
    },
    twoMasters: {
      long: "{{name}} 已被取代，自己却还不知道。看它那一行：它仍然以为自己是主节点。",
      short: "{{name}} 还不知道自己已被取代。",
    },
    followed: {
      long: "{{name}} 现在跟随 {{about}}。凡是 {{about}} 没收到过的写入，{{name}} 上也不会再有。",
      short: "{{name}} 现在跟随 {{about}}。",
    },
    absent: {
      long: "{{holder}} 收不到 {{name}} 的应答，但并不把它当作主节点，所以不会为它找接替者。",
      short: "{{holder}} 联系不上 {{name}}，但无需接替。",
    },
    rejoining: {
      long: "节点都在，但有的仍然拒绝读写：离开过的主节点要先等一等，看自己是否已被取代；而且每个槽都必须有主人。",
      short: "有的节点仍然拒绝读写。",
    },
  },
};
