import type { staleness as english } from "../en/staleness";

export const staleness: typeof english = {
  figure: "每件商品何时改价，以及读请求何时拿到旧价",
  staleReads_one: "次读到旧值",
  staleReads_other: "次读到旧值",
  legend: { change: "改价", fresh: "新值", stale: "旧值" },
  idle: "点“播放”发出读写请求。读到的价格若在这次读开始之前就已被改掉，就算读到旧值。",
  some: "{{reads}} 次读中有 {{share}} 拿到了已被改掉的价格{{spell}}。",
  none: "{{reads}} 次读都没有拿到已被改掉的价格。",
  someBriefly: "{{share}} 的读拿到旧值{{spell}}。",
  noneBriefly: "{{reads}} 次读都没有拿到旧值。",
  spell: "，最长连续 {{longest}}",
  both: "左：{{left}}右：{{right}}",
};
