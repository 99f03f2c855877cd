import type english from "../../en/scenarios/connection-pool";

const connectionPool: (typeof english)["connection-pool"] = {
  topic: "应用中的 Redis",
  title: "连接池",
  about: "线程借出连接，等一个往返，再归还。算一算需要多少条连接，再看看连接池解决不了什么。",
  variants: {
    undersized: { title: "默认的 8 条", about: "Jedis 的默认配置：最多 8 条连接。" },
    sized: { title: "够用且已预热", about: "使用你的配置，并在用户到来前建好连接。" },
    cold: { title: "够用但未预热", about: "使用你的配置，但最初的请求面对的是空池。" },
    "blocked-server": { title: "服务端阻塞", about: "连接池没问题，但有个报表任务在执行 KEYS。" },
  },
  knobs: {
    rate: { title: "请求", about: "每个请求是一条 GET。响应再慢，请求也照样到来。" },
    tuned: { title: "自定义配置", about: "用下面三个值代替 Jedis 默认的 8、8、0。" },
    maxTotal: { title: "maxTotal", about: "一个节点最多持有多少条连接。需打开“自定义配置”。" },
    maxIdle: {
      title: "maxIdle",
      about: "空闲连接已有这么多时，归还的连接会被关闭。需打开“自定义配置”。",
    },
    minIdle: {
      title: "minIdle",
      about: "预热和驱逐线程会把空闲连接补到这个数。需打开“自定义配置”。",
    },
    maxWait: { title: "maxWait", about: "线程等连接最多等多久。Jedis 默认一直等。" },
    warmUp: { title: "预热", about: "启动时先建好 minIdle 条连接。" },
    roundTrip: { title: "往返时间", about: "从节点到 Redis 再回来。" },
    handshake: {
      title: "握手往返次数",
      about: "TCP 为 1，加 TLS 1.3 为 2，加 TLS 1.2 为 3。给连接命名还要再来一次。",
    },
    nodes: { title: "节点", about: "应用服务器的台数。它们分摊请求，各有各的连接池。" },
    threads: { title: "线程", about: "每个节点的线程数。线程全被占用时，新请求直接失败。" },
    maxclients: { title: "maxclients", about: "超过这个数的连接会被 Redis 拒绝，控制台也不例外。" },
    evictEvery: { title: "驱逐间隔", about: "连接池每隔多久关闭久置的连接，并补足 minIdle。" },
    idleLimit: { title: "空闲时限", about: "空闲了这么久的连接会被驱逐线程关闭。" },
    report: { title: "报表任务", about: "用自己的连接执行 KEYS 的任务。" },
    keys: { title: "键数", about: "键越多，KEYS 越慢。" },
  },
  moments: {
    "first-request": { title: "第一个请求", about: "有空闲连接就借走，没有就得新建。" },
    exhausted: { title: "连接池耗尽", about: "等待的线程比池里的连接还多。" },
    "slow-command": { title: "一条慢命令", about: "它不结束，借出的连接一条也回不来。" },
    refused: { title: "Redis 拒绝连接", about: "ERR max number of clients reached。" },
    "first-failure": { title: "有请求失败", about: "它没等到空闲线程，或没拿到可用的连接。" },
    recovery: { title: "队列清空", about: "连接池的余量消化了积压。" },
  },
  metrics: {
    meanWaitMs: "平均等连接时间",
    connectionsOpened: "新建的连接",
    connectionsRefused: "被拒绝的连接",
  },
  guide: {
    borrow: {
      title: "借出、使用、归还",
      body: "一条连接一次只跑一条命令。Redis 几微秒就能答完，线程却要占着连接等完整个往返。",
      play: "用默认的 8 条播放",
      then: "每个方块是一条连接，各有一条通往 Redis 的通道。左边的圆点是等待的线程。",
    },
    size: {
      title: "到底需要多少条？",
      body: "每次占用 1 ms，一条连接每秒能服务 1,000 个请求。所以每秒 50,000 个请求会占住**约 50 条**。这就是利特尔定律：速率 × 占用时间。",
      compare: "对比 8 条和 64 条",
      try: "播放时把 `maxTotal` 调到 50。请求总是忽多忽少，没有余量的池照样会排队。",
      note: "够用之后再加没有好处，而每条连接都要占 Redis 的内存。",
    },
    idle: {
      title: "慢在建连",
      body: "新建一条连接要好几个往返。连接池一开始是空的，只要**没有空闲连接**就会新建，与 `minIdle` 无关。",
      compare: "对比未预热和已预热",
      then: "空闲连接已有 `maxIdle` 条时，归还的连接会被**立刻**关闭，下一波请求又得重建。让 `maxIdle` 等于 `maxTotal`。",
      churn: "用 maxIdle 4 播放",
      note: "只有预热，或每 30 秒一次的驱逐线程，才会为 `minIdle` 建连。",
    },
    nodes: {
      title: "每个节点都有一个池",
      body: "Redis 面对的是它们的总和：**节点数 × maxTotal** 必须小于 `maxclients`。这里四个节点各要 64 条，而服务端只允许 200 条。",
      play: "用四个节点播放",
      then: "前三个节点囤着空闲连接，最后一个却被拒绝。你也连不上：",
      note: "每个节点其实只需要约 13 条。",
      smaller: "每个节点 24 条，再播放一次",
    },
    blocked: {
      title: "连接池治不了服务端阻塞",
      body: "`KEYS` 执行期间，没有一条连接回得来。应用报的是连接池耗尽，错却不在连接池。",
      compare: "对比阻塞的服务端",
      larger: "把池扩大到四倍试试",
      then: "它不结束，照样一个请求也完成不了。原因要到服务端去找：",
    },
  },
};

export default { "connection-pool": connectionPool };
