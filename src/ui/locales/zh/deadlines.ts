import type { deadlines as english } from "../en/deadlines";

export const deadlines: typeof english = {
  axis: "每一秒过期的键数",
  expired: "已过期",
  due: "将过期",
  later: "{{n}} 个很久以后才过期",
  capacity: "数据库每秒能重新加载 {{n}} 个",
  capacityBriefly: "数据库上限 {{n}}/s",
  now: "现在",
  empty: "现在没有任何键。",
  noneDue: "没有即将过期的键。",
  busiest_one: "每秒最多只有 1 个键过期，比如第 {{second}} 秒。",
  busiest_other: "第 {{second}} 秒过期的键最多，有 {{n}} 个。",
  beyondCapacity: "{{busiest}}这是数据库一秒能重新加载的 {{times}} 倍。",
  withinCapacity: "{{busiest}}数据库一秒之内就能把它们重新加载完。",
  both: "左：{{left}}右：{{right}}",
};
