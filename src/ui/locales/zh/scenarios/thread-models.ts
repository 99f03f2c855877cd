import type english from "../../en/scenarios/thread-models";

const threadModels: (typeof english)["thread-models"] = {
  topic: "事件循环",
  title: "线程模型",
  about: "单线程为什么快，时间花在哪里；再与 I/O 线程、Memcached 的工作线程和内核旁路比一比。",
  variants: {
    single: { title: "单线程", about: "Redis 的默认方式：一个请求从头到尾由一个线程处理。" },
    "io-threads": { title: "I/O 线程", about: "多个线程负责读写，执行仍是一个线程。" },
    memcached: {
      title: "Memcached（模型）",
      about: "每个工作线程都加锁执行命令。控制台连接的是一台空闲的 Redis。",
    },
    "kernel-bypass": { title: "内核旁路（模型）", about: "仍是单线程，但系统调用便宜得多。" },
  },
  knobs: {
    threads: { title: "线程数", about: "I/O 线程或 Memcached 工作线程的个数，各占一个核。" },
    hotKey: { title: "热点 key", about: "落在同一个键上的请求比例。" },
    bypassCost: { title: "旁路开销", about: "假设绕过内核之后，系统调用的开销还剩多少。" },
    aof: {
      title: "AOF",
      about: "Redis 记录写命令，每秒刷盘一次。",
    },
  },
  moments: {
    "lazy-free": { title: "UNLINK", about: "后台线程接手释放一个大集合。" },
    fsync: { title: "后台 fsync", about: "后台线程开始等待磁盘。" },
    "lock-wait": { title: "两个线程争一把锁", about: "其中一个只好休眠。" },
  },
  metrics: {
    systemCallShare: "系统调用耗时占比",
    executeShare: "执行命令耗时占比",
    lockWaitShare: "等过锁的请求",
  },
  guide: {
    watch: {
      title: "线程的时间花在哪里",
      body: "六十四个客户端一收到回复就发下一个请求。每条泳道是一个线程，下面的横条是一个请求的开销。点击任何部分都能看到说明。",
      play: "观察单线程",
      compare: "与 Memcached 对比",
      try: "把 Memcached 的**线程数**设为 16，再调高**热点 key**。然后对 Redis 也这样试试。",
    },
  },
};

export default { "thread-models": threadModels };
