import type { en } from "../en";

export const files: (typeof en)["files"] = {
  open: "打开",
  openAbout: "可以是 RDB、AOF、AOF 文件夹的 zip 包，或写有命令的文本文件。也可以直接拖到页面上。",
  chooseFiles: "选择文件…",
  chooseFolder: "选择文件夹…",
  download: "下载",
  snapshot: "dump.rdb",
  snapshotAbout: "当前数据的快照。",
  log: "AOF 文件夹（zip）",
  logAbout: "解压到 Redis 的工作目录，再以 appendonly yes 启动 Redis。",
  needsBloom:
    "下载的文件里有布隆过滤器，普通的 Redis 7.0 无法加载。请使用 Redis 8、RedisBloom 模块或 redis-lab server --bloom。",
  understood: "知道了",
  drop: "松开即可打开",
  dropAbout: "替换数据之前，会先显示文件里有什么。",
  failed: "操作没有成功，数据未改动：{{reason}}",
};
