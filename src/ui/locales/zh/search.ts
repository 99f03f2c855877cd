import type { search as english } from "../en/search";

export const search: typeof english = {
  title: "搜索",
  loading: "正在读取课文…",
  hint: "可以搜术语、命令，也可以直接输入问题，中英文都行。",
  examples: ["单线程为什么快", "缓存雪崩", "RDB 和 AOF", "分布式锁", "跳表", "脑裂", "SCAN"],
  found_one: "{{count}} 条结果",
  found_other: "{{count}} 条结果",
  nothing: "没有找到。试试少写几个词，或者换个说法。",
  results: "搜索结果",
  only: "结果类型",
  more: "显示更多",
  within: "{{lesson}} · 第 {{step}} 步",
  kinds: { all: "全部", term: "术语", step: "课文", question: "面试题", scenario: "场景" },
  glossary: {
    title: "术语表",
    lead: "{{total}} 条中英对照的术语，每条都能跳到课程里亲眼看到它的那一步。",
    filter: "查找术语",
    taught: "在这一课里",
  },
};
