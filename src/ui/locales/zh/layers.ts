import type { layers as english } from "../en/layers";

export const layers: typeof english = {
  product: "商品",
  raise: "涨价",
  followStale: "{{layer}}：跟踪一次读到旧数据的请求",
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
  sources: {
    browser: "浏览器",
    cdn: "CDN 节点",
    nginx: "Nginx 缓存",
    local: "进程内缓存",
    redis: "Redis 缓存",
    orm: "ORM 缓存",
    pages: "数据库的内存",
    disk: "数据库的磁盘",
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
    quiet: {
      long: "最近没有请求得到响应。播放时点击任意一层，可以把它关掉或打开。",
      short: "最近没有请求得到响应",
    },
    gotFresh: { long: "{{layer}}给了这个请求最新的价格。", short: "{{layer}}给出最新价格" },
    gotStale: {
      long: "{{layer}}给了这个请求一个旧价格。早在用户发出请求前 {{age}}，价格就已经改了。",
      short: "{{layer}}给出落后 {{age}} 的价格",
    },
    failing: {
      long: "{{failed}} 的请求失败，就在变红的那一层。跟踪其中一个，看看原因。",
      short: "{{failed}} 的请求失败",
    },
    stale: {
      long: "{{load}} 的请求到达数据库，用户平均等待 {{latency}}。代价是 {{stale}} 的响应是旧数据，平均落后 {{age}}。",
      short: "{{load}} 到达数据库，{{stale}} 是旧数据，平均 {{latency}}",
    },
    fresh: {
      long: "{{load}} 的请求到达数据库，用户平均等待 {{latency}}。没有人读到旧数据。",
      short: "{{load}} 到达数据库，没有旧数据，平均 {{latency}}",
    },
  },
};
