import type { race as english } from "../en/race";

export const race: typeof english = {
  diagram: "时序图",
  moves: "已走的步骤",
  verdict: "结论",
  atFirst: "开始时",
  outside: "被控制台或时钟改动",
  expires: "有 TTL",
  wrong: "旧",
  left: "左",
  right: "右",
  undo: "撤销",
  restart: "重来",
  find: "找一个出错的顺序",
  stop: "停止搜索",
  standing: {
    ready: "可以走",
    optional: "可选",
    waiting: "等待中",
    done: "已完成",
    failed: "失败",
  },
  choose: "下一步谁先走？点名字或虚线箭头。之后也可以按数字键 1 到 {{last}}，按退格键撤销。",
  failed: "Redis 报错或没有应答，这个请求就停在了那里。",
  stuck: "谁都走不了：它们在等竞态之外的东西。点“重来”可以把键恢复原样。",
  playing: "时间在走，键若有 TTL 也在走。流量请看其他标签页；这个竞态只在你操作时才前进。",
  both: "左：{{left}}右：{{right}}",
  search: {
    running: "正在逐一尝试各种顺序：已试 {{tried}} 种……",
    found: {
      long: "全部 {{tried}} 种顺序都跑过了。这是最坏的结局，有 {{alike}} 种会走到这里，图中是步数最少的一种。",
      short: "全部 {{tried}} 种顺序中有 {{alike}} 种是这个结局，没有更坏的。",
    },
    foundSoFar: {
      long: "搜索在 {{tried}} 种顺序后停止。这是其中最坏的结局，有 {{alike}} 种会走到这里。",
      short: "前 {{tried}} 种顺序中有 {{alike}} 种是这个结局。",
    },
    none: {
      long: "这些参与者各发一个请求且都不崩溃时，不存在出错的顺序：全部 {{tried}} 种都跑过了。",
      short: "这些参与者的全部 {{tried}} 种顺序都不出错。",
    },
    noneSoFar: {
      long: "前 {{tried}} 种顺序都不出错。搜索到此为止，还有没试过的。",
      short: "前 {{tried}} 种顺序都不出错。",
    },
  },
};
