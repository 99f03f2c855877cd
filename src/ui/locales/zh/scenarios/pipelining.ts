import type english from "../../en/scenarios/pipelining";

const pipelining: (typeof english)["pipelining"] = {
  topic: "应用中的 Redis",
  title: "管道（Pipeline）",
  about: "批量读取的五种方式：各要往返几次，别的客户端能不能插队。",
  variants: {
    "one-by-one": { title: "逐条发送", about: "每个 GET 都等上一个的回复。" },
    mget: { title: "MGET", about: "一条命令带上所有的键。" },
    pipeline: { title: "管道", about: "先发出所有 GET，再读回复。" },
    multi: { title: "MULTI", about: "同样的管道，前后加上 MULTI 和 EXEC。" },
    lua: { title: "Lua", about: "用脚本在服务器里直接求和。" },
  },
  knobs: {
    batch: { title: "批量大小", about: "一次审计的账户数。512 个 GET 正好占满一次读取。" },
    roundTrip: { title: "往返时间", about: "从审计员到 Redis 再回来。" },
  },
  moments: {
    "first-read": { title: "请求到达", about: "Redis 读到审计请求的第一批字节。" },
    "cut-in": { title: "有人插队", about: "审计的两条命令之间执行了别人的命令。" },
    audited: { title: "审计结束", about: "最后一条回复已经返回。" },
    "wrong-total": { title: "总额不对", about: "审计员算出了一个从未存在过的总额。" },
  },
  metrics: {
    elapsedMs: "一次审计的耗时",
    roundTrips: "一次审计的往返次数",
    socketReads: "一次审计读套接字的次数",
    audits: "完成的审计",
    cutIns: "插队的命令",
    wrongTotals: "总额出错的审计",
  },
  guide: {
    watch: {
      title: "一千次往返，变成一次",
      body: "每个账户有 1,000 元，审计员要算出总额。同时柜员不断从第一个账户向最后一个账户转账，总额始终不变。时间从左向右。点击箭头或色条可以看详情。",
      play: "发送一个管道",
      compare: "与逐条发送对比",
      try: "调小**批量大小**，直到总额算对。再找找哪些方式不论多大都不会错。",
    },
  },
};

export default { pipelining };
