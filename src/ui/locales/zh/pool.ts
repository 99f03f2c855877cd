import type { pool as english } from "../en/pool";

export const pool: typeof english = {
  figure: "线程排队借用池中的连接，每条连接一次只把一条命令送到 Redis",
  waiting: "个在等待",
  nobodyWaits: "没有线程等待",
  failing: "失败 {{n}}/s",
  states: { borrowed: "借出", idle: "空闲", opening: "建连中", closed: "已关闭" },
  server: {
    answers: "{{n}} GET/s",
    down: "已宕机",
    clients: "连接 {{clients}} / {{max}}",
    planned: "节点数 × maxTotal",
    refused: "已拒绝 {{n}}",
  },
  law: {
    name: "利特尔定律：",
    about: "每秒请求数 × 每个请求占用连接的时间 = 同时在用的连接数",
    needed: "需要 {{n}} 条",
    size: "池 {{n}} 条",
  },
  charts: { throughput: "吞吐", queue: "等待的线程", connections: "连接" },
  waitEach: "各等 {{time}}",
  series: { arrived: "请求", failed: "失败", busy: "在用", clients: "已建立", size: "上限" },
  caption: {
    both: "左：{{left}}。右：{{right}}。",
    down: { long: "Redis 已宕机，每次建连都会失败。", short: "Redis 已宕机" },
    blocked: {
      long: "Redis 正在执行一条慢命令，谁也不理。连接池再大，也只是多送去一些没人处理的命令。",
      short: "Redis 被阻塞，{{waiting}} 个线程在等待",
    },
    refused: {
      long: "各连接池合计可开 {{size}} 条连接，maxclients 却只有 {{maxclients}}。多出的被 Redis 拒绝，{{failed}} 的请求失败。",
      short: "Redis 已达 maxclients，{{failed}} 的请求失败",
    },
    warming: { long: "连接池赶在第一个用户到来之前建好连接。", short: "连接池正在预热" },
    quiet: { long: "现在没有请求。", short: "没有请求" },
    exhausted: {
      long: "{{size}} 条连接，每次占用 {{hold}}，每秒约能承载 {{limit}} 个请求，而来的有 {{rate}} 个。{{waiting}} 个线程在等待。",
      short: "{{size}} 条连接每秒只能承载 {{limit}} 个请求",
    },
    churning: {
      long: "每秒有 {{reopened}} 条连接被关闭又重建，握手的时间都算在请求头上。",
      short: "连接反复关闭又重建",
    },
    opening: { long: "没有空闲连接，请求只能等新连接握手完成。", short: "请求在等握手" },
    draining: {
      long: "所有连接都在用，排队的 {{waiting}} 个线程只能靠连接池的余量慢慢消化。",
      short: "正在消化排队的 {{waiting}} 个线程",
    },
    failing: { long: "{{failed}} 的请求失败。", short: "{{failed}} 的请求失败" },
    calm: {
      long: "{{size}} 条连接中约有 {{needed}} 条同时在用，其余的用来吸收突发。",
      short: "{{size}} 条中约 {{needed}} 条在用",
    },
  },
};
