import type { log as english } from "../en/log";

export const log: typeof english = {
  title: "服务器日志",
  process: "进程:角色",
  time: "时间（UTC）",
  levels: {
    warning: "只记录警告。执行 CONFIG SET loglevel notice 可加上保存和重写。",
    notice:
      "日志记录启动、保存和重写，但不记录命令：命令要用 MONITOR 看。执行 CONFIG SET loglevel verbose 可加上连接。",
    verbose: "连接也会记录，并且每五秒记录一次各数据库的大小。",
    debug: "记录全部内容，并且每五秒记录一次数据库、客户端和内存。",
  },
};
