import type english from "../../en/scenarios/client-sharding";

const clientSharding: (typeof english)["client-sharding"] = {
  topic: "多台服务器",
  title: "客户端分片",
  about: "客户端把缓存分散到几台互不相干的服务器上。再加一台，数数有多少键一下子放错了地方。",
  variants: {
    modulo: { title: "哈希取模", about: "用键的哈希值除以服务器数，按余数选服务器。" },
    ring: { title: "哈希环", about: "一致性哈希：顺时针遇到的第一个服务器节点。" },
    slots: { title: "固定槽位", about: "键哈希到 16,384 个槽，再查表找到槽所在的服务器。" },
  },
  knobs: {
    servers: { title: "服务器数", about: "开始时的数量。三秒后再加一台。" },
    points: { title: "每台的虚拟节点数", about: "环上的点越多，份额越均匀。" },
    keys: { title: "键数", about: "开始时全部已缓存。图中画出前 900 个。" },
    traffic: { title: "流量", about: "每个键被访问的概率相同。" },
  },
  moments: {
    added: { title: "加入一台服务器", about: "客户端的规则变了，数据并没有搬。" },
    recovered: { title: "缓存重新热起来", about: "未命中的请求不到二十分之一。" },
  },
  metrics: { movedShare: "换了服务器的键", fullestShare: "最满的服务器上的键" },
  guide: {
    modulo: {
      title: "最直接的规则",
      body: "每台服务器都是普通的 Redis。客户端用 `hash(key) % N` 选一台，分得均匀，也不用查表。然后 N 从 3 变成了 4。",
      play: "加入第四台服务器",
      then: "只有两个余数相同的键才留在原处，也就是四分之一。对数据库来说，这就是一次雪崩。旧的那份还留在原服务器上，N 一旦改回去就会读到旧数据。",
    },
    ring: {
      title: "一致性哈希",
      body: "把服务器也放到环上，每个键归顺时针方向的第一台。新服务器只接手它各个点前面的那段弧。",
      compare: "对比取模与哈希环",
      then: "每台只有一个点时，份额全凭运气。所以要给每台放很多个点，叫作**虚拟节点**。",
      single: "试试每台一个点",
    },
    slots: {
      title: "中间加一张表",
      body: "先把键哈希到固定数量的槽，再用一张表记下每个槽在哪台服务器。份额可以完全均匀，迁哪些也由你决定。",
      compare: "对比哈希环与槽位",
      note: "Redis Cluster 用的就是这种办法，而不是哈希环。它由服务器保管这张表，并且连键一起迁移，所以不会未命中。",
    },
    choose: {
      title: "该怎样扩展？",
      body: "**副本**增加读能力和一份备份，但不增加容量。**哨兵**在此之上提供自动故障转移。**客户端分片**增加容量和写能力，但没有故障转移，而且所有客户端必须同时改规则。**集群**这些都有，代价是一条命令只能涉及一个槽。",
      try: "在“拓扑”面板里杀掉一台服务器。没有谁会接手它的键。",
    },
  },
};

export default { "client-sharding": clientSharding };
