import type { topologies as english } from "../en/topologies";

const topic = "沙盒";
const note =
  "刷新页面后，每个节点都从自己保存的磁盘重启。底栏的**节点**可以增删节点，**重置**则恢复最初的角色。";

export const topologies: typeof english = {
  "sandbox-replicas": {
    topic,
    title: "一主多从",
    guide: {
      copies: {
        title: "一主写入，两从复制",
        body: "这是三台完整的服务器。n1 起初是主节点，它把每次写入都转发给 n2 和 n3。",
        then: "`CONNECT` 把控制台连到另一个节点。副本也有这个键，但不接受写入。",
        note,
      },
      lag: {
        title: "副本会落后",
        body: "主节点先回复，后复制。切断一个副本，再写入试试。",
        cut: "切断 n3",
        then: "`WAIT` 要等两个副本，却只等到一个。写入照样生效。",
        heal: "恢复网络",
        try: "趁 n3 被切断，从它那里读 `cups`。有什么迹象提醒你这是旧值吗？",
      },
      promotion: {
        title: "没有谁会接班",
        body: "副本不会选举。主节点宕机后，它们只会不停地重连那个地址。",
        kill: "杀掉 n1",
        then: "得有人提升其中一个，再让另一个跟随它。哨兵自动完成的正是这件事。",
        try: "在拓扑面板里重启 n1。它仍以为自己是主节点：向两边各写一些，再让它跟随 n2。哪些写入留了下来？",
      },
    },
  },
  "sandbox-sentinel": {
    topic,
    title: "哨兵模式",
    guide: {
      watching: {
        title: "三个哨兵",
        body: "一主两从保存数据。三个哨兵不存数据：它们负责监视，并告诉客户端谁是主节点。",
        then: "之后客户端自己去连那个地址。命令不经过哨兵。",
        note,
      },
      failover: {
        title: "杀掉主节点",
        body: "哨兵会把观察到的一切发布出来。先订阅一个哨兵，再杀掉主节点。",
        kill: "杀掉 n1",
        then: "3 秒后，每个哨兵判定它主观下线（`+sdown`）。两个哨兵同意即为客观下线（`+odown`），随后它们选出领头哨兵来提升一个副本（`+switch-master`）。",
        log: "查看 s1 的日志",
        try: "按 Ctrl-C 停止订阅，在拓扑面板里重启 n1。它一开始是什么角色？二十秒后呢？",
      },
      majority: {
        title: "必须过半",
        body: "quorum 只用来判定主节点下线。要替换它，还得拿到全体哨兵过半的选票。",
        try: "先杀掉 s2 和 s3，再杀掉主节点。没有节点被提升。重启 s2，再看看。",
      },
    },
  },
  "sandbox-cluster": {
    topic,
    title: "集群",
    guide: {
      slots: {
        title: "每个键只有一个家",
        body: "三个主节点分管 16,384 个槽，各带一个副本。键属于哪个槽，由键名决定。",
        then: "节点不会转发命令：它回复 `MOVED`，控制台再像 `redis-cli -c` 那样连过去。关掉**跟随重定向**，就能看到这个错误本身。",
        note: `集群启动后的头两秒会回复 \`CLUSTERDOWN\`。${note}`,
      },
      tags: {
        title: "要放在一起的键",
        body: "一条命令不能用到不同槽的键，哪怕它们在同一个节点上。",
        then: "如果键名里有花括号，就只对括号里的部分做哈希。",
        try: "比较 `CLUSTER KEYSLOT {ada}:tea` 和 `CLUSTER KEYSLOT ada`。如果所有键都用同一个标签，会怎样？",
      },
      failover: {
        title: "杀掉一个主节点",
        body: "这里没有哨兵。节点互相 ping，由主节点投票。",
        kill: "杀掉 n1",
        then: "沉默 5 秒后，其他节点认定它已故障，它的副本接管它的槽。",
        try: "在 n1 回来之前，把新的主节点也杀掉。其他槽里的键还能读吗？",
      },
    },
  },
};
