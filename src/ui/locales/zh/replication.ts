import type { replication as english } from "../en/replication";

export const replication: typeof english = {
  ring: {
    label: "主节点的复制积压缓冲区（环形），以及每个副本在环上的位置",
    master: "主节点 {{name}}",
    down: "{{name}} 已宕机",
    offset: "已写入的字节",
    size: "缓冲区 {{size}}",
    none: "还没有缓冲区",
    kept: "仍保留",
    lacking: "{{name}} 还缺",
    sinceFork: "fork 之后的写入",
    gone: "{{name}} 需要，但已被覆盖",
    secondId: "第二个 ID",
    upTo: "到 {{offset}} 为止",
  },
  phase: {
    streaming: "跟随中",
    handshake: "握手",
    snapshot: "全量同步",
    resumable: "可以续传",
    orphaned: "主节点宕机",
    stranded: "无法续传",
    forked: "已是主节点",
    down: "已宕机",
  },
  wire: {
    streaming: "写命令 →",
    handshake: "握手",
    snapshot: "RDB →",
    resumable: "连接断开",
    orphaned: "连接断开",
    stranded: "连接断开",
    forked: "没有连接",
    down: "没有连接",
    via: "来自 {{via}} →",
    waiting: "{{n}} 个在 WAIT",
  },
  card: {
    keys: "{{n}} 个键",
    behind: "落后 {{bytes}}",
    dead: "{{n}} 个已过期，在等 DEL",
  },
  talk: {
    label: "{{name}} 最近一次握手",
    title: "最近一次握手",
    loaded: "RDB，载入用时 {{time}}",
    dialling: "还没有回应。它将请求：",
    "unknown-id": "主节点不认识这个 ID",
    diverged: "已经超过了分叉点",
    oldest: "最早保留的字节：{{offset}}",
  },
  stream: { title: "缓冲区里最新的命令", applied: "已执行" },
  chart: {
    label: "副本落后的字节数与缓冲区保存的字节数随时间的变化",
    behind: "{{name}} 缺少的字节",
    held: "缓冲区里的字节",
    phase: {
      streaming: "跟随中",
      handshake: "",
      snapshot: "RDB",
      resumable: "断开",
      orphaned: "宕机",
      stranded: "已晚",
      forked: "分叉",
      down: "宕机",
    },
  },
  cues: {
    cut: { title: "断网", about: "让第一个副本断网，时长与当前方案的故障相同。" },
    promote: { title: "提升", about: "向第一个副本发送 REPLICAOF NO ONE，再让其他节点跟随它。" },
    failover: { title: "FAILOVER", about: "让主节点与一个副本互换角色。" },
  },
  both: "左：{{left}} 右：{{right}}",
  caption: {
    alone: {
      long: "{{master}} 没有副本。向另一个节点发送 REPLICAOF，它就会成为副本。",
      short: "{{master}} 没有副本。",
    },
    handshake: {
      long: "{{name}} 先自我介绍，再用 PSYNC 说出自己的复制 ID 和偏移量。",
      short: "{{name}} 正在握手。",
    },
    first: {
      long: "{{name}} 与 {{master}} 没有共同的历史，所以主节点 fork 并发送全部数据。新的写入先在缓冲区里等着。",
      short: "{{name}} 在接收第一份快照。",
    },
    streaming: {
      long: "{{master}} 先回复客户端，再把写命令发给副本。{{name}} 落后 {{behind}}。",
      short: "{{name}} 跟随中，落后 {{behind}}。",
    },
    inStep: {
      long: "{{master}} 先回复客户端，再把写命令发给副本。{{name}} 已全部收到。",
      short: "{{name}} 已收到全部写入。",
    },
    waiting: {
      long: "WAIT 让客户端一直等到 {{name}} 确认了它的写入，代价是一次往返。",
      short: "WAIT 在等 {{name}} 的确认。",
    },
    waitingInVain: {
      long: "{{name}} 的确认到不了，WAIT 超时后返回 0，但不会撤销写入。",
      short: "WAIT 超时。",
    },
    resumable: {
      long: "{{name}} 断开了，只能提供旧数据。它错过的 {{behind}} 都还在缓冲区里。",
      short: "{{name}} 缺的 {{behind}} 还在缓冲区里。",
    },
    lapped: {
      long: "{{master}} 已经绕环一圈，覆盖了 {{name}} 接下来需要的字节。现在只能全量同步。",
      short: "{{name}} 需要的字节已被覆盖。",
    },
    strange: {
      long: "{{name}} 的写入来自另一段历史，它的偏移量在 {{master}} 那里没有意义。",
      short: "{{name}} 的历史不一样。",
    },
    resumed: {
      long: "ID 一致，偏移量也还在缓冲区里，所以 {{name}} 只需要补上错过的 {{missed}}。",
      short: "{{name}} 只补了 {{missed}}。",
    },
    overwritten: {
      long: "{{name}} 要的字节已不在缓冲区里，{{master}} 只好 fork，把 {{snapshot}} 全部重发。",
      short: "{{name}} 重新接收全部 {{snapshot}}。",
    },
    "unknown-id": {
      long: "{{master}} 不认识 {{name}} 给出的 ID。哪怕只错过一点，也要重新接收全部 {{snapshot}}。",
      short: "ID 对不上，{{name}} 重新接收 {{snapshot}}。",
    },
    diverged: {
      long: "两段历史分叉之后，{{name}} 还接受过写入。全量同步会替换它的数据，这些写入就丢了。",
      short: "{{name}} 已分叉，最后的写入会丢失。",
    },
    reloaded: {
      long: "{{name}} 丢掉原有数据，载入了 {{snapshot}} 的快照，又开始跟随了。",
      short: "{{name}} 不得不载入 {{snapshot}}。",
    },
    orphaned: {
      long: "{{master}} 宕机了。{{name}} 提供旧数据并不断重连：副本不会自己升为主节点。",
      short: "{{master}} 宕机了。",
    },
    forked: {
      long: "{{name}} 也成了主节点，有自己的 ID。从这里开始，两段历史不再相同。",
      short: "{{name}} 也成了主节点。",
    },
    down: {
      long: "{{name}} 宕机了。{{master}} 照常接受写入。",
      short: "{{name}} 宕机了。",
    },
  },
};
