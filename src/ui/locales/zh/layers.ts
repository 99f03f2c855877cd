import type { layers as english } from "../en/layers";

export const layers: typeof english = {
  product: "商品",
  raise: "涨价",
  followStale: "跟踪一次来自{{layer}}的旧数据",
  copies: "副本：{{fresh}} 份最新，{{stale}} 份过时，{{empty}} 处没有",
  stops: {
    browser: "浏览器",
    cdn: "CDN",
    nginx: "Nginx",
    local: "进程内",
    redis: "Redis",
    orm: "ORM",
    pages: "页缓存",
    disk: "磁盘",
  },
  rows: { hits: "命中率", latency: "延迟", stale: "旧数据", copies: "商品 {{product}} 的价格" },
  river: {
    label: "每一层挡下一部分请求，流量越来越细",
    rate: "请求/s",
    fresh: "最新",
    stale: "过时",
    database: "数据库",
  },
  chart: {
    label: "时间轴上方是数据库的负载，下方是旧数据的比例",
    dbQueries: "数据库查询/s",
    diskReads: "读盘/s",
    staleShare: "旧数据",
  },
  caption: {
    both: "左：{{left}}。右：{{right}}。",
    quiet: { long: "现在没有请求。开始播放，再点击任意一层，把它关掉或打开。", short: "没有请求" },
    failing: {
      long: "{{failed}} 的请求失败，就在变红的那一层。跟踪其中一个，看看原因。",
      short: "{{failed}} 的请求失败",
    },
    stale: {
      long: "{{load}} 的请求到达数据库。代价是 {{stale}} 的响应是旧数据，平均落后 {{age}}。",
      short: "{{load}} 到达数据库，{{stale}} 是旧数据",
    },
    fresh: {
      long: "{{load}} 的请求到达数据库，没有人读到旧数据。",
      short: "{{load}} 到达数据库，没有旧数据",
    },
  },
};
