import type { loop as english } from "../en/loop";

export const loop: typeof english = {
  sideName: "{{name}}：",
  mainThread: "主线程",
  theMainThread: "主线程",
  ioThread: "I/O 线程 {{lane}}",
  asleep: "休眠",
  oneThread: "一个线程，周而复始",
  onlyWhenFull: "仅当回复一次写不完",
  reactor:
    "Reactor 模式中的分发器。每一轮，它询问哪些套接字已就绪，依次调用各自的处理器，运行到期的定时器，最后执行 beforeSleep。没有队列，也没有工作线程：一个处理器耗时过长，其余的都得等。",
  roles: { reactor: "Reactor", demultiplexer: "多路分离器", acceptor: "接收器", handler: "处理器" },
  nodes: {
    poll: {
      title: "轮询",
      about:
        "一次系统调用同时监视所有套接字，只返回就绪的那些，所以空闲的客户端没有开销。线程只在这里休眠，最长睡到下一次定时器到期。",
    },
    accept: {
      title: "接受连接",
      about:
        "监听套接字就绪时运行。它从连接队列中逐个取出连接，为其创建客户端记录，并交给轮询监视。",
    },
    read: {
      title: "读取",
      about:
        "客户端的套接字有数据时运行。一次系统调用把字节从内核搬到查询缓冲区并解析，每条完整的命令随即执行。",
    },
    execute: {
      title: "执行",
      about:
        "命令逐条执行，不会被打断，所以不加锁也是原子的。此时回复只是放进缓冲区。慢命令执行期间，其他客户端都得不到服务。",
    },
    write: {
      title: "写出",
      about:
        "大多数回复不经过这里，而是由 beforeSleep 直接写出。只有套接字已满，或回复超过单个客户端每轮 64 KB 的上限时，才会注册这个处理器来发送剩余部分。真实的 Redis 在两次写入之间才检查这 64 KB，所以单个大值可以一次写完。",
    },
    timers: {
      title: "定时器",
      about:
        "所有例行维护由一个定时器完成，每秒 hz 次。它在同一个线程上、处理完套接字之后运行，所以慢命令会让它迟到。",
    },
    beforeSleep: {
      title: "beforeSleep",
      about:
        "每一轮最后的工作，之后线程才可能在轮询中休眠。回复通常就在这里写出：不论客户端发了多少条命令，每个客户端只需一次系统调用。",
    },
  },
  tasks: {
    cronClients: { title: "客户端", about: "关闭空闲时间超过 timeout 配置的客户端。" },
    cronExpiry: {
      title: "过期",
      about: "抽样检查带 TTL 的键并删除已过期的，最多占用两次定时之间四分之一的时间。",
    },
    cronTables: {
      title: "哈希表",
      about: "收缩稀疏的哈希表，并用至多 1 毫秒推进未完成的 rehash。",
    },
    flushAof: {
      title: "AOF",
      about:
        "在任何回复发出之前，把本轮的写命令写入 AOF 文件。是否接着等待磁盘，由 appendfsync 决定。",
    },
    timeouts: {
      title: "阻塞超时",
      about: "回复等待已超时的阻塞客户端。每轮只检查一次，所以空闲的服务器最多会晚一个定时周期。",
    },
    threadedReads: {
      title: "多线程读",
      about:
        "I/O 线程醒着时，读处理器只记下客户端已就绪。各线程在这里并行读取和解析，再由主线程执行命令。",
    },
    fastExpiry: {
      title: "快速过期",
      about: "一次不超过 1 毫秒的过期清理，只在定时器来不及清理过期键时运行。",
    },
    unblocked: { title: "解除阻塞", about: "执行客户端在阻塞期间发来的命令。" },
    replies: {
      title: "写回复",
      about:
        "把每个客户端的回复缓冲区直接写入套接字。套接字几乎总有空间，先问轮询只会白白多等一轮。",
    },
    close: { title: "关闭", about: "释放已断开或被踢掉的客户端，此时已没有别处在使用它们。" },
  },
  cron: { every: "每 {{time}}", dueIn: "{{time}} 后", due: "已到期" },
  ready: {
    title: "就绪列表：{{total}}",
    none: "没有套接字就绪",
    usually: "平均每轮 {{ready}} 个套接字就绪",
    accept: "新连接",
    read: "可读",
    write: "可写",
    about: {
      accept: "连接队列中有连接在等待，所以循环调用接受连接的处理器。",
      read: "这个套接字的内核缓冲区里有数据，所以循环调用读处理器。",
      write: "这个套接字有空间容纳剩余的回复，所以循环调用写处理器。",
    },
  },
  sockets: {
    handles: {
      title: "句柄",
      about:
        "Reactor 模式对被监视对象的称呼，在这里就是套接字，用文件描述符（fd）标识。❯ 表示你的控制台。虚线框里的字节此刻并不在缓冲区中，比如最近经过的内容；↵ 代表 RESP 每行末尾的 \\r\\n。",
    },
    listener: {
      title: "监听套接字",
      short: "监听",
      about:
        "内核自行完成新连接的握手，并把它们放在这个套接字的连接队列（backlog）里，等 Redis 来接受。",
    },
    kernel: {
      title: "内核缓冲区",
      about: "已经到达、Redis 还没读取的字节。Redis 忙碌时内核仍在接收，所以请求会堆积在这里。",
    },
    query: {
      title: "查询缓冲区",
      about: "Redis 已读取的字节，以及从中解析出的命令。不完整的命令在这里等待剩余部分。",
    },
    reply: {
      title: "回复缓冲区",
      about: "RESP 格式的回复，在这里等 beforeSleep 把它们写入套接字。",
    },
    backlog_zero: "连接队列：没有等待中的连接",
    backlog_one: "连接队列：{{count}} 个连接",
    backlog_other: "连接队列：{{count}} 个连接",
    blockedOn: "阻塞于 {{keys}}",
    remaining: "还剩 {{time}}",
    forEver: "不限时",
    none: "还没有客户端连接。",
    more: "另有 {{hidden}} 个",
    total: "{{total}} 个客户端",
    summary: "请求尚未读取的：{{unread}}。回复尚未发出的：{{unsent}}。阻塞中的：{{blocked}}。",
  },
  chips: {
    unread: "未读",
    read: "读取中",
    parsed: "已解析",
    execute: "执行中",
    reply: "待写",
    write: "写出中",
    blocked: "阻塞",
    idle: "空闲",
    ran: "执行了",
  },
  strip: {
    turn: "第 {{turn}} 轮",
    shares: "耗时占比",
    typed: "你的命令",
    modelled: "模拟值",
    tooFast: "百分比是模拟耗时的占比。虚线框显示最近经过缓冲区的内容。",
  },
  detail: {
    close: "关闭",
    client: "客户端 {{client}}",
    socket: "套接字 fd {{fd}}，来自 {{address}}。",
    yourSocket: "你的控制台：套接字 fd {{fd}}，来自 {{address}}。",
    blocked: "阻塞于 {{keys}}（{{remaining}}）；服务器照常运行。",
    full: "套接字已满，剩余的回复要等写处理器来发送。",
    gone: "这个客户端已不在显示之列。",
    parsed: "已解析",
    lastRead: "最近读取",
    lastWritten: "最近写出",
    took: "耗时",
    tookOn: "{{time}}（模拟值），{{thread}}",
    bytes: "字节",
    goThere: "跳到这一步",
  },
  stepNames: {
    poll: "轮询",
    accept: "接受",
    read: "读取",
    execute: "执行",
    write: "写出",
    close: "关闭",
    beforeSleep: "beforeSleep",
    fastExpiry: "快速过期",
    deal: "分配",
    barrier: "屏障",
    park: "挂起",
    cronClients: "检查客户端",
    cronExpiry: "定期过期",
    cronTables: "整理哈希表",
    cronChild: "子进程",
    cronMode: "巡检节点",
    peer: "节点链路",
    evictionTimer: "淘汰",
    flushAof: "写 AOF",
  },
  steps: {
    pollTimer: "没有套接字就绪，轮询因定时器到期而返回。",
    pollWoke_one: "休眠 {{slept}} 后，轮询唤醒了线程：有 1 个套接字就绪。",
    pollWoke_other: "休眠 {{slept}} 后，轮询唤醒了线程：有 {{count}} 个套接字就绪。",
    pollAtOnce_one: "轮询没有休眠就返回了：这期间已有 1 个套接字就绪。",
    pollAtOnce_other: "轮询没有休眠就返回了：这期间已有 {{count}} 个套接字就绪。",
    accept: "处理器从连接队列取出一个连接：它成为 {{client}}，轮询开始监视它的套接字 fd {{fd}}。",
    read: "读处理器把 {{client}} 的 {{size}} 从内核搬到查询缓冲区，解析出 {{command}}。",
    readHungUp: "从 {{client}} 读不到任何字节，说明对方已经断开。",
    readPartial:
      "{{thread}} 从 {{client}} 读到 {{size}}，但还没有可执行的命令，字节留在查询缓冲区。",
    readInParallel:
      "{{thread}} 从 {{client}} 读到 {{size}}，解析出 {{command}}；它要等所有线程读完才能执行。",
    execute: "主线程为 {{client}} 执行 {{command}}。回复先放进缓冲区，到 beforeSleep 再写出。",
    executeUnanswered:
      "主线程为 {{client}} 执行 {{command}}，没有结果也继续往下走：客户端可以等，循环从不等。",
    executeUnfinished:
      "主线程正在执行 {{client}} 的 {{command}} 里的脚本。它结束之前，其他客户端的命令都不会执行。",
    executeResumed: "{{client}} 已解除阻塞，beforeSleep 接着执行它的 {{command}}。",
    executeAfterBarrier:
      "主线程为 {{client}} 执行 {{command}}。这期间 I/O 线程只是自旋，所以数据无需加锁。",
    write:
      "beforeSleep 把 {{client}} 的回复（{{size}}）直接写入套接字。一次写得下，用不到写处理器。",
    writePartial:
      "{{thread}} 向 {{client}} 写出 {{size}}，剩下的 {{unsent}} 留给写处理器，免得别人久等。",
    writeHandler: "{{client}} 的套接字有空间了，写处理器再发送 {{size}}，还剩 {{unsent}}。",
    writeInParallel:
      "{{thread}} 写出 {{client}} 的回复（{{size}}），其他线程同时处理各自的客户端。",
    close: "已经没有别处在使用 {{client}}，beforeSleep 释放它并关闭套接字。",
    beforeSleep: "就绪列表已处理完，beforeSleep 开始：这些工作做完，线程才能休眠。",
    beforeSleepTimedOut_one: "beforeSleep 发现 1 个阻塞的客户端已超时，回复 nil。",
    beforeSleepTimedOut_other: "beforeSleep 发现 {{count}} 个阻塞的客户端已超时，回复 nil。",
    cronClients: "定时器到期，serverCron 在同一个线程上运行，先检查客户端。",
    cronClientsTimedOut_one: "serverCron 关闭了 1 个空闲过久的客户端。",
    cronClientsTimedOut_other: "serverCron 关闭了 {{count}} 个空闲过久的客户端。",
    noExpiry: "过期清理没有找到可抽样的带 TTL 的键。",
    cronExpiry:
      "有些键可能再也没人访问，所以 serverCron 抽样检查带 TTL 的键：检查 {{sampled}} 个，删除 {{expired}} 个。",
    fastExpiry:
      "过期键在堆积，beforeSleep 加做一次快速清理：检查 {{sampled}} 个，删除 {{expired}} 个。",
    cronTables: "serverCron 检查哈希表，没有需要推进的 rehash。",
    evictionTimer:
      "定时器分批把内存降到 maxmemory 以内，批次之间照常服务客户端。本批淘汰了 {{evicted}} 个键。",
    cronMode: {
      cluster: "clusterCron 向其他节点发 PING，并检查有没有节点失去响应。",
      sentinel: "哨兵的定时器向所监控的服务器发 PING，并处理失去响应的服务器。",
    },
    peer: {
      replication: "复制链路",
      sentinel: "哨兵链路",
      bus: "集群总线链路",
      accepted: "接受了来自 {{peer}} 的{{link}}。",
      connected: "通往 {{peer}} 的{{link}}已连通。",
      read: "与 {{peer}} 之间的{{link}}读到 {{size}}，随即交给它的处理器。",
      write: "与 {{peer}} 之间的{{link}}又有了空间：写出 {{size}}。",
      closed: "与 {{peer}} 之间的{{link}}已断开。",
    },
    cronChild: {
      snapshot: {
        forked: "该保存快照了，serverCron 于是 fork 出一个子进程来写。",
        ended: "serverCron 发现写快照的子进程已经结束。",
      },
      rewrite: {
        forked: "serverCron fork 出一个子进程来重写 AOF。",
        ended: "serverCron 发现重写 AOF 的子进程已经结束，并处理它留下的文件。",
      },
    },
    flushAof: {
      written: "回复发出之前，{{size}} 的命令先写入 AOF。它们还在页缓存里，尚未落盘。",
      synced: "主线程把 {{size}} 写入 AOF 并等待 fsync。磁盘完成之前，任何回复都不会发出。",
      syncing: "主线程把 {{size}} 写入 AOF，并把这一秒的 fsync 交给后台线程。",
      onlySyncing: "新的一秒开始了，后台线程对 AOF 执行 fsync。",
      postponed: "上一次 fsync 还没结束，{{size}} 的命令暂留在 AOF 缓冲区，回复却照常发出。",
      failed: "AOF 写不进去，之后的写命令会被拒绝。",
    },
    cronRehash: "serverCron 为未完成的 rehash 迁移一些桶，最多用 1 毫秒。",
    deal: {
      read: "主线程把 {{count}} 个可读的套接字轮流分给各线程，自己也留一份。",
      write: "主线程把 {{count}} 个待写回复轮流分给 {{threads}} 个线程，自己也留一份。",
    },
    dealWoke:
      "有 {{count}} 个回复待写，{{threads}} 个线程每个至少能分到两个，于是主线程唤醒其他线程并分配任务。",
    barrier: {
      read: "所有线程都已读完，主线程通过屏障，可以执行命令了。",
      write: "所有线程都已写完，主线程通过屏障，继续往下走。",
    },
    park: "待写回复只有 {{count}} 个，每个线程分不到两个，于是 I/O 线程被挂起，不再空耗核心。",
  },
  caption: {
    stopped: "服务器没有运行，事件循环已停止。",
    noClients:
      "循环在轮询中休眠，每秒为定时器醒来 {{hz}} 次。在下方输入一条命令，看看它走过的路径。",
    asleep: "没有套接字就绪，线程在轮询中休眠，直到有数据到达，或 {{time}} 后定时器到期。",
    shares_one: "一个线程服务 1 个客户端，{{asleep}} 的时间在休眠。暂停或放慢速度可以逐步观察。",
    shares_other:
      "一个线程服务 {{count}} 个客户端，{{asleep}} 的时间在休眠。暂停或放慢速度可以逐步观察。",
    saturated: "总有套接字就绪，唯一的线程一刻也不得休眠。暂停或放慢速度可以逐步观察。",
    stalledAlone: "{{client}} 的 {{command}} 独占唯一的线程 {{time}}，它结束之前什么都做不了。",
    stalled_one:
      "{{client}} 的 {{command}} 独占唯一的线程 {{time}}，另一个客户端的请求只能在内核里等着。",
    stalled_other:
      "{{client}} 的 {{command}} 独占唯一的线程 {{time}}，{{count}} 个客户端的请求堆积在内核里无人读取。",
    typed:
      "你的 {{command}} 在一轮（{{time}}）之内完成了读取、执行和回复，回复在 beforeSleep 中写出。点击某一步可以跳过去。",
    typedLarge:
      "你的 {{command}} 在一轮（{{time}}）之内执行完毕，但回复太大，一次写不完，剩下的交给了写处理器。",
    typedBlocked:
      "你的 {{command}} 阻塞于 {{keys}}（{{remaining}}）。只有这个客户端在等，循环照常服务其他客户端。",
    typedUnanswered:
      "你的 {{command}} 在一轮（{{time}}）之内完成了读取和执行，这一轮没有它的回复要写。",
  },
};
