import type english from "../../en/scenarios/persistence";

type Scenarios = typeof english;

const topic = "持久化";

const thinkTime = { title: "思考时间", about: "客户端从收到回复到发出下一条 INCR 的平均间隔。" };

const outage = {
  crash: { title: "崩溃", about: "服务器没有机会保存。此刻文件里有什么，它就只剩下什么。" },
  recovered: {
    title: "从文件恢复",
    about: "新进程加载了文件。它的计数器要与客户端最后收到的回复逐一核对。",
  },
};

const rdbSnapshot: Scenarios["rdb-snapshot"] = {
  topic,
  title: "RDB 快照",
  about: "客户端不停写入时，整个数据集如何存进一个文件；fork 有什么代价；崩溃又会丢掉什么。",
  variants: {
    save: { title: "SAVE", about: "运维人员要求的快照由主线程写出。" },
    bgsave: { title: "BGSAVE", about: "运维人员要求的快照由 fork 出的子进程写出。" },
  },
  knobs: {
    keys: { title: "键数", about: "每个值 100 字节。键越多，保存和 fork 都越慢。" },
    thinkTime,
    saveSeconds: { title: "秒数", about: "“save m n”的 m：距上一次保存必须超过这么多整秒。" },
    saveChanges: { title: "修改次数", about: "n：还必须至少发生了这么多次修改。" },
  },
  moments: {
    "save-starts": { title: "开始保存", about: "文件里将是恰好这一刻的数据。" },
    "half-written": {
      title: "写到一半",
      about: "新文件用的是临时名字，`dump.rdb` 仍是那份完整的旧快照。",
    },
    renamed: { title: "改名", about: "临时文件已经刷盘，一步改名为 `dump.rdb`。" },
    "rule-fires": {
      title: "规则触发",
      about: "定时任务发现某条规则的两个条件都已满足。规则总是像 BGSAVE 那样 fork。",
    },
    ...outage,
  },
  guide: {
    fork: {
      title: "给内存拍照",
      body: "快照是某一刻的整个数据集。执行 `BGSAVE` 时，Redis 会 **fork**：子进程看到的内存定格在那一刻，由它写出文件，父进程照常服务客户端。",
      play: "观看一次快照",
      then: "起初什么都不复制。只有父进程要改某一页时，内核才复制那一页，这就是**写时复制**。所以额外的内存取决于写入，而不是数据量。",
      note: "时间均为模拟值。实验室用哈希把键分配到内存页。",
    },
    blocking: {
      title: "SAVE 还是 BGSAVE",
      body: "`SAVE` 在主线程上做同样的事，所有客户端都得从头等到尾。`BGSAVE` 也不是免费的：客户端要等 fork。",
      compare: "并排运行两者",
      latency: "看看客户端的感受",
      try: "把键数加倍。fork 的耗时怎样变化？SAVE 的停顿呢？",
    },
    rules: {
      title: "save m n 的含义",
      body: "它不是“m 秒内有 n 个键变化”，而是**至少 n 次修改**，并且距上一次保存**超过 m 秒**。同一个键改 n 次也算。",
      then: "快照开始之后的修改只存在于内存中，这就是**丢失窗口**。",
      try: "分别在快照改名之前和之后杀死进程，再启动服务器，比较两次的损失。",
    },
    file: {
      title: "文件里面有什么",
      body: "点击 `dump.rdb` 查看内容。它保存的是数据而不是命令，所以体积小、加载快。",
      small: "只用十个键",
      then: "加一个自己的键，保存，再把它找出来：",
      note: "配置了 save 规则时，`FLUSHALL` 还会保存一份空快照；`FLUSHDB` 只清空当前数据库，不做保存。Redis 7.2 写的 RDB 版本是 11，7.4 是 12。",
    },
  },
};

const aofFsync: Scenarios["aof-fsync"] = {
  topic,
  title: "AOF 与 fsync",
  about: "写入要经过缓冲区和页缓存才到磁盘。杀进程和断电各会丢掉什么，安全又要付出什么代价。",
  variants: {
    always: { title: "always", about: "主线程先刷盘，再回复。" },
    everysec: { title: "everysec", about: "默认值：后台线程每秒刷盘一次。" },
    no: { title: "no", about: "Redis 从不刷盘，由内核大约每 30 秒回写一次。" },
  },
  knobs: {
    clients: { title: "客户端", about: "每个客户端发出一条 INCR 后，等到回复再发下一条。" },
    thinkTime,
    cutAt: { title: "断电时刻", about: "内核在第 30 秒和第 60 秒回写页缓存。" },
  },
  moments: {
    buffered: {
      title: "进入缓冲区",
      about: "第一条 `INCR` 已执行。单步前进跟着它走：先写出缓冲区，再写出回复。",
    },
    "first-fsync": {
      title: "第一次 fsync",
      about: "除非内核自己回写，只有 fsync 能把写入从页缓存送到磁盘。",
    },
    "last-look": { title: "断电前一刻", about: "看一看：此刻断电会丢多少，杀进程又会丢多少。" },
    ...outage,
  },
  guide: {
    path: {
      title: "写出不等于安全",
      body: "**AOF**（只追加文件）记录每一次写入。`write()` 只是把它交给内核的**页缓存**，那仍然是内存。要经过 **fsync**，它才真正到达磁盘。",
      play: "运行到断电",
      then: "何时刷盘由 `appendfsync` 决定。默认的 `everysec` 下，丢失窗口每秒开合一次。",
      note: "时间均为模拟值，假设磁盘完成一次 fsync 需要 1 ms。",
    },
    faults: {
      title: "杀进程不等于断电",
      body: "页缓存属于内核，进程死了它还在。即使设为 `no`，被杀死的 Redis 也不会丢掉任何已回复的写入。",
      compare: "对比 everysec 与 no",
      try: "在断电之前按**杀死进程**，再按**启动服务器**。丢了多少次写入？断电之后呢？",
    },
    always: {
      title: "always 的代价",
      body: "`always` 并不会“丢一条命令”。回复要等 fsync 完成，所以已回复的写入一条也不会丢。",
      compare: "对比 always 与 everysec",
      throughput: "看看代价",
      then: "一次 fsync 覆盖事件循环一轮中的所有写入，所以客户端越多，分摊到的代价越小。",
      try: "先用 1 个客户端运行，再用 20 个。差距怎样变化？",
    },
    limits: {
      title: "大约一秒，不是最多一秒",
      body: "如果上一次 fsync 还没结束，`everysec` 会把新的写入留在缓冲区里，最多两秒，但照样回复。磁盘慢时，它可能丢掉两秒甚至更多。",
      then: "策略可以在运行中修改。若没有写进 `redis.conf`，重启后就会失效。",
      try: "选择 `no`，把断电时刻从 29.7 s 改到 30.7 s。为什么断电更晚，丢得反而更少？",
      note: "从 Redis 7.2 起，客户端可以用 `WAITAOF` 等待自己的写入刷盘。",
    },
  },
};

const aofRewrite: Scenarios["aof-rewrite"] = {
  topic,
  title: "AOF 重写",
  about: "不断增长的日志如何被紧凑的基础文件取代，而且全程没有危险的时刻；残缺的日志又如何修复。",
  variants: {
    rewrite: { title: "完整重写", about: "重写完成之后才断电。" },
    "crash-midway": { title: "中途崩溃", about: "在重写的某一步断电。" },
    "torn-tail": {
      title: "尾部残缺",
      about: "不重写。断电发生在 fsync 中途，恰在一条命令跨越的两页之间。",
    },
  },
  knobs: {
    keys: { title: "键数", about: "每个值 100 字节，它们构成基础文件。" },
    logged: { title: "已有日志", about: "开始时日志里已有的 INCR 条数，分属 80 个计数器。" },
    thinkTime,
    crashStep: { title: "崩溃步骤", about: "“中途崩溃”在第几步断电。其他变体忽略它。" },
  },
  moments: {
    "rewrite-starts": {
      title: "开始重写",
      about: "父进程为之后的写入打开新的增量文件，然后 fork。",
    },
    "half-written": {
      title: "基础文件写到一半",
      about: "清单里没有子进程的这个文件，所以重启会忽略它。",
    },
    "manifest-swapped": {
      title: "更换清单",
      about: "一次改名就让新的基础文件生效，旧文件成为历史。",
    },
    ...outage,
  },
  guide: {
    parts: {
      title: "只增不减的日志",
      body: "一个计数器加了一千次，在日志里是一千条命令，在内存里只是一个数。**重写**把内存存成新的**基础文件**，再丢掉旧日志。",
      play: "观看一次重写",
      then: "这期间的新写入进入新的**增量文件**。一个很小的**清单**列出哪些文件算数，点击即可查看。",
      note: "Redis 7.0 之前，AOF 只有一个文件，重写期间的写入缓存在内存里。",
    },
    crash: {
      title: "每一步都安全",
      body: "新清单落盘之前，旧文件一个也不删。任何时刻，清单列出的都是一套完整的文件。",
      play: "中途切断电源",
      then: "这里 `appendfsync` 是 `always`，所以只要丢了写入，就一定是重写的问题。",
      try: "把崩溃步骤依次设为 1 到 7。重启时加载了哪些文件？有没有丢过数据？",
    },
    torn: {
      title: "半条命令",
      body: "磁盘按页写入，而不是按命令。如果在 fsync 中途断电，日志就可能停在一条命令的中间。",
      play: "让日志残缺",
      then: "在 `aof-load-truncated` 的允许下，Redis 启动时会截去这半条命令。`redis-check-aof --fix` 也一样：它只会截断，不能找回任何数据。",
      try: "趁服务器停着时暂停，点击残缺的文件。那条命令得到过回复吗？",
    },
    formats: {
      title: "AOF 与 RDB 对比",
      body: "AOF 并不全是缓慢的命令重放：它的基础文件就是 RDB，只有增量文件才是命令。刚重写完时，它几乎和快照一样小、一样快。",
      compare: "与不重写对比",
      then: "总结里有两份 AOF 的大小和加载时间，以及同样数据的快照作对照。想让基础文件也由命令组成：",
    },
  },
};

export default {
  "rdb-snapshot": rdbSnapshot,
  "aof-fsync": aofFsync,
  "aof-rewrite": aofRewrite,
};
