import type { embed as english } from "../en/embed";

export const embed: typeof english = {
  reset: "重置",
  open: "在 Redis Lab 中打开",
  trouble: "这张图无法显示",
  bad: '“{{name}}”不能写成“{{value}}”。正确写法如：{{name}}="{{example}}"。',
  outOfRange: '“{{name}}”不能写成“{{value}}”。可取 {{range}}，如 {{name}}="{{example}}"。',
  misspelt: "没有“{{name}}”这个属性，是不是想写“{{meant}}”？",
  notTranscript:
    "命令不能写在“{{name}}”里。请写在元素的两个标签之间，或 iframe 地址的“transcript=”之后。",
  conflict: "“{{name}}”和“{{other}}”不能同时使用。",
  stepAlone: "“step”要和“lesson”一起使用。",
  disagrees: "另一张图已经为“{{world}}”做了不同的设置，请去掉这里的“{{name}}”。",
  noChoice: "“{{name}}”不能是“{{value}}”：这里没有可选的值。",
  range: "“{{name}}”的范围是 {{allowed}}，这里却是“{{value}}”。",
  endless: "“moment”不能是“end”：沙盒会一直运行，没有终点。",
  tooLate: "“moment”超过了这次运行的终点。请改用更早的时间，或“end”。",
  quotes: "这条命令的引号不成对：{{command}}",
  setUpFailed: "初始化命令“{{command}}”执行失败：{{reply}}",
  stopped: "服务器没有运行。",
  noWorker: "引擎无法启动。请检查网络连接，并确认本页的内容安全策略允许实验室的 Worker 运行。",
  queued: "控制台正处于阻塞状态，这条命令要等阻塞结束后才会执行。",
  replaced: "操作还没完成，这张图就被重置了。",
  removed: "操作还没完成，这张图就被移除了。",
  noSite: "请用“lab”属性给出完整实验室的地址。",
  tooLarge: "这次运行的数据太多，放不进链接。",
};
