import type { throughput as english } from "../en/throughput";

export const throughput: typeof english = {
  figure: "每秒请求数和延迟随时间的变化。用左右方向键读取每个时间窗口。",
  rateAxis: "每秒请求数",
  latencyAxis: "延迟（从请求到回复）",
  latencyLogAxis: "延迟（对数刻度）",
  timeAxis: "模拟时间",
  silence: "没有回复",
  latest: "最新",
  mean: "平均",
  worst: "最差",
  ghost: "上次运行",
  readout: {
    window: "{{from}} 至 {{to}}",
    rate: "每秒 {{rate}} 个请求",
    latency: "平均 {{mean}}，最差 {{worst}}",
    silent: "没有收到回复。",
    ghost: "上次运行：每秒 {{rate}}",
  },
  caption: {
    waiting: "曲线随运行而延伸，每一段汇总客户端在一个短窗口内收到的回复。",
    steady: "到目前为止，服务器每秒处理 {{rate}} 个请求，客户端平均等待 {{mean}}，最长 {{worst}}。",
    sides:
      "{{first}}：每秒 {{a.rate}} 个请求，最长等待 {{a.worst}}。{{second}}：每秒 {{b.rate}} 个，最长等待 {{b.worst}}。",
    ghost:
      "本次运行目前每秒处理 {{a.rate}} 个请求，平均等待 {{a.mean}}；上次运行（点线）是 {{b.rate}} 和 {{b.mean}}。",
    knob: "在 {{time}} 调整（{{change}}）之后，每秒请求数从 {{before}} 变为 {{after}}。",
    silent: "从 {{time}} 起，没有客户端收到回复。要等回复到达，这段等待才会计入延迟。",
    spike:
      "最慢的回复出现在 {{time}} 之前，用了 {{worst}}，平时只要 {{usual}}。命令逐条执行，一处耽搁会拖住排在后面的所有请求。",
    lull: "在 {{time}}，每秒请求数从 {{usual}} 降到 {{rate}}，而回复只用 {{mean}}：是客户端请求少了，服务器并没有变慢。",
  },
};
