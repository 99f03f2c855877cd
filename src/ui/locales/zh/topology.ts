import type { topology as english } from "../en/topology";

export const topology: typeof english = {
  figure: "各台机器，以及它们之间的消息",
  inspector: "详情",
  close: "关闭",
  repair: "全部修复",
  hint: "点一台机器来制造故障，点一个圆点来读消息。图中的消息比实际慢得多。",
  terrain: "这里的链路：{{effects}}",
  company: "和它同一侧：",
  talks: "它最近的消息",
  roles: { master: "主节点", replica: "副本", sentinel: "哨兵", client: "客户端" },
  conditions: { up: "运行中", paused: "已暂停", killed: "已停止", off: "已断电" },
  links: {
    connect: "链路断开",
    connecting: "链路断开",
    handshake: "正在握手",
    sync: "全量同步",
    connected: "链路正常",
  },
  purposes: { client: "客户端", replication: "复制", sentinel: "哨兵", bus: "集群总线" },
  fates: { stalled: "受阻" },
  detail: {
    keys_one: "1 个键",
    keys_other: "{{keys}} 个键",
    lag: "落后 {{size}}",
    slots: "{{slots}} 个槽",
    sentinel: "认定 {{master}}",
  },
  facts: {
    follows: "{{master}} 的副本，{{link}}",
    offset: "偏移量 {{offset}}",
    epoch: "纪元 {{epoch}}",
    suspected: "被 {{by}} 判为 {{word}}",
  },
  letter: {
    gone: "这条消息已不在记录里。",
    flying: "{{size}}，{{at}} 发出，路上要走 {{trip}}。",
    delivered: "{{size}}，{{at}} 发出，路上走了 {{trip}}。",
    stalled: "{{size}}，{{at}} 发出。它过不去，TCP 还在重传。",
    lost: "{{size}}，{{at}} 发出，没能送达。",
  },
  faults: {
    rest: "其余机器",
    kill: {
      button: "杀掉",
      about: "kill -9。内核会重置它的连接，其他机器马上就知道。",
      short: "杀掉 {{a}}",
    },
    power: {
      button: "断电",
      about: "机器从此无声无息，没刷到磁盘的数据全部丢失。",
      short: "{{a}} 断电",
    },
    pause: { button: "冻结", about: "SIGSTOP。连接都还在，只是没人应答。", short: "暂停 {{a}}" },
    resume: { button: "继续", about: "它接着运行，还以为一切照旧。", short: "{{a}} 继续" },
    restart: { button: "重启", about: "换一个新进程，只剩下磁盘上的内容。", short: "启动 {{a}}" },
    partition: {
      button: "隔离",
      about: "它这一侧与其余机器之间完全不通。",
      short: "分区",
      long: "{{a}} 与{{b}}不通",
    },
    oneWay: {
      button: "单向",
      about: "它这一侧收得到，却发不出去。",
      short: "单向分区",
      long: "{{a}} 发不到{{b}}",
    },
    delay: {
      button: "延迟",
      about: "进出它这一侧的每条消息都多花这么久。",
      short: "{{effect}}",
      long: "{{a}} 与{{b}}之间 {{effect}}",
    },
    bandwidth: {
      button: "限速",
      about: "进出它这一侧的每个连接最多只能传这么快。",
      short: "{{effect}}",
      long: "{{a}} 与{{b}}之间 {{effect}}",
    },
    reset: {
      button: "TCP 重置",
      about: "断开它这一侧与其余机器之间现有的连接，新连接不受影响。",
      short: "重置",
      long: "重置 {{a}}",
    },
    heal: { button: "恢复", about: "结束这个故障。", short: "恢复" },
  },
  ledger: {
    title: "写入",
    kept: "保住",
    unreachable: "暂不可达",
    stranded: "滞留",
    lost: "丢失",
    failed: "失败",
    answered: "{{node}} 在 {{from}} 到 {{until}} 之间回复了 OK",
    about: {
      kept: "已确认，主节点上也有。",
      unreachable: "确认它的主节点已宕机，还没有继任者。",
      stranded: "已确认，但只存在于一个已被取代的主节点上。",
      lost: "已确认，但哪个主节点上都没有。",
      failed: "被拒绝或没有回复，所以没有任何承诺。",
    },
  },
  caption: {
    both: "左：{{left}}右：{{right}}",
    alone: { long: "这台服务器独自运行，没有网络可看。", short: "没有网络。" },
    settling: {
      long: "{{name}} 暂时回复 CLUSTERDOWN：主节点启动后要先等两秒，还要等每个槽都有归属。",
      short: "{{name}} 还没就绪。",
    },
    calm: { long: "一切正常。每台机器对别人的了解，全都来自这些消息。", short: "一切正常。" },
    stranded: {
      long: "出现了两个主节点：{{name}} 已被取代，自己却不知道。有 {{stranded}} 次写入只在它那里，它一归队就会丢掉。",
      short: "{{name}} 已被取代，{{stranded}} 次写入滞留在它那里。",
    },
    stray: {
      long: "{{name}} 自以为是主节点，但没有哨兵认它，客户端也就不会被引到它那里。",
      short: "没有哨兵认 {{name}}。",
    },
    rivals: {
      long: "出现了两个主节点：{{successor}} 已被提升，{{name}} 却不知道。两边的数据从此分道扬镳。",
      short: "{{name}} 和 {{successor}} 都是主节点。",
    },
    succeeded: {
      long: "{{successor}} 接替了 {{name}}，手里只有此前已经复制过来的数据。",
      short: "{{successor}} 接替了 {{name}}。",
    },
    condemned: {
      long: "已有足够多的节点同意 {{name}} 下线（{{word}}）。要换掉它，还得拿到多数票。",
      short: "{{name}} 已被认定下线（{{word}}）。",
    },
    clusterDown: {
      long: "{{name}} 回复 CLUSTERDOWN：在它看来，有些槽没有主节点，或者它联系不上多数主节点。",
      short: "{{name}} 回复 CLUSTERDOWN。",
    },
    suspected: {
      long: "{{name}} 沉默太久，受到怀疑（{{word}}）。光凭沉默，分不清是服务器死了还是网线断了。",
      short: "{{name}} 受到怀疑（{{word}}）。",
    },
    masterless: {
      long: "{{name}} 没有应答，它的副本还在等它。副本只有接到命令或者当选，才会接手。",
      short: "{{name}} 没有应答，还没有继任者。",
    },
    lost: {
      long: "有 {{lost}} 次写入得到了 {{name}} 的 OK，现在却不在任何主节点上。主节点总是先回复，后复制。",
      short: "丢失了 {{lost}} 次已确认的写入。",
    },
    partition: {
      long: "{{name}} 周围的网络断了。没有谁会得到通知：{{waiting}} 堵在裂缝前，TCP 还在重传。",
      short: "{{name}} 周围的网络断了。",
    },
    oneWay: {
      long: "{{name}} 还收得到消息，却发不出去，已堵了 {{waiting}}。从外面看，这和宕机没有区别。",
      short: "{{name}} 的消息发不出去。",
    },
    paused: {
      long: "{{name}} 被冻住了。它的内核照常接受连接和数据，所以只有超时才能发现。",
      short: "{{name}} 被冻住了。",
    },
    off: {
      long: "{{name}} 断电了。它没有关闭任何连接，别人只能从它的沉默中察觉。",
      short: "{{name}} 断电了。",
    },
    killed: {
      long: "{{name}} 已停止。它所在的机器会立刻拒绝每个新连接。",
      short: "{{name}} 已停止。",
    },
    syncing: {
      long: "{{name}} 还没跟上主节点。它先连接、握手，再用 PSYNC 索要自己缺的部分。",
      short: "{{name}} 正在追赶。",
    },
    lagging: {
      long: "{{name}} 落后主节点 {{lag}}。这些写入都已确认，此刻若由它接手就会丢失。",
      short: "{{name}} 落后 {{lag}}。",
    },
    slowed: {
      long: "{{name}} 周围的网络变慢了。消息仍然按顺序全部送达，只是晚一些。",
      short: "{{name}} 周围的网络变慢了。",
    },
  },
};
