import type { opening as english } from "../en/opening";

export const opening: typeof english = {
  reading: "正在读取 {{name}}…",
  loading: "正在载入 {{name}}…",
  manyFiles: "{{count, number}} 个文件",
  progress: "进度",
  untouched: "你的数据没有改动。",
  askReplace: "要替换沙盒里的数据吗？",
  askLoad: "要载入沙盒吗？",
  undoNote: "沙盒里现有的键和函数会被移除，可以用“撤销”找回。",
  replace: "替换数据",
  load: "载入",
  loadWholePart: "载入完整的部分",
  cancel: "取消",
  close: "关闭",
  formats: {
    rdb: "RDB 快照，版本 {{version}}",
    aof: "AOF 文件",
    "aof-preamble": "带 RDB 前导的 AOF 文件",
    "aof-parts": "多文件 AOF",
    commands: "命令文本文件",
  },
  table: { database: "数据库", keys: "键", expiring: "带 TTL", total: "合计" },
  noKeys: "里面没有键。",
  libraries: "函数库：{{names}}",
  expired_one: "有 {{count, number}} 个键已经过期，不会载入。",
  expired_other: "有 {{count, number}} 个键已经过期，不会载入。",
  tornTitle: "日志在一次写入的中途结束",
  torn: "{{file}} 的前 {{offset, number}} 个字节是完整的。之后的 {{size}} 是没写完的命令或事务，崩溃或复制中断都会造成这种情况。你可以载入它之前的部分。",
  unread: "不属于这份数据，没有载入：{{names}}",
  skipped_one: "有 {{count, number}} 行没有执行",
  skipped_other: "有 {{count, number}} 行没有执行",
  skippedLine: "第 {{line, number}} 行",
  more: "还有 {{count, number}} 项",
  why: {
    "not-data": "作用于服务器或连接，而不是数据",
    "would-block": "会阻塞并等待其他客户端",
    "failed-before": "在文件记录的会话里也失败了",
    "not-command": "被当作输出或说明文字",
  },
  refused: "无法打开 {{name}}",
  fault: "实验室在处理时出错：{{reason}}",
  problems: {
    truncated:
      "文件被截断了：它在第 {{offset, number}} 个字节处结束，数据还不完整。请重新复制或下载。",
    corrupt: "文件在第 {{offset, number}} 个字节处损坏。",
    script:
      "日志在第 {{offset, number}} 个字节处有一段脚本，这是旧版 Redis 的写法，实验室不会运行文件里的脚本。请改用 BGREWRITEAOF 之后的副本。",
    "unknown-command":
      "日志在第 {{offset, number}} 个字节处用到了 {{command}}，实验室没有这个命令。",
    manifest: "清单（manifest）的第 {{line, number}} 行无效。",
    "missing-file":
      "清单里列有 {{name}}，但缺少这个文件。请打开整个 AOF 文件夹，或同时选中其中的所有文件。",
    "over-limit": "数据总量或其中某个值太大，浏览器标签页装不下。",
    checksum: "校验和不对：文件在 Redis 保存之后被改动过。",
    "absurd-length": "文件已损坏：第 {{offset, number}} 个字节处声明了一个不可能的长度。",
    module: "文件里有模块类型 {{module}} 的数据，实验室不支持它。",
    module_key: "键 {{key}} 里是模块类型 {{module}} 的数据，实验室不支持它。",
    "later-feature":
      "键 {{key}} 用到了哈希字段过期，这是 Redis {{redisVersion}} 才有的功能。实验室运行的是 7.0。",
    library: "第 {{offset, number}} 字节处的函数库无法加载。",
    "later-version": "RDB 版本 {{version}} 来自更新的 Redis。实验室能读取版本 2 到 12。",
    database: "文件用到了 {{db}} 号数据库，而沙盒只有 {{databases}} 个数据库。",
    "not-rdb": "这不是 RDB、AOF，也不是命令文本文件。",
    "not-rdb_empty": "文件是空的。",
    "not-rdb_gzip": "文件用 gzip 压缩过，请先解压。",
    "not-rdb_zip": "zip 包里还有一个 zip 包，请先解压。",
    "text-mode": "文件被当作文本保存或传输，字节已经改变。请以二进制方式重新复制原文件。",
    "too-large": "它有 {{size}}，实验室最多能打开 {{most}}。",
    several: "一次只能打开一份数据，这里有多份：{{list}}",
    "no-data": "里面没有文件。",
    "no-commands": "文件里没有读写数据的命令。",
    "lone-part":
      "这只是多文件 AOF 的一部分，缺少清单（manifest）。请打开整个文件夹，或同时选中其中的所有文件。",
    "bad-zip": "zip 包已损坏、不完整，或者设有密码。",
    document: "这是带格式的文档。请把命令另存为 UTF-8 纯文本。",
    unreadable: "浏览器读不到它，它可能已被移动或修改。",
    encoding:
      "第 {{line, number}} 行不是 UTF-8：文件用的是 GBK、ANSI 之类的其他编码。请另存为 UTF-8。",
    "unclosed-quote": "第 {{line, number}} 行的引号没有闭合。",
    "text-after-quote":
      '第 {{line, number}} 行的闭合引号后面缺少空格。在双引号里面，引号要写成 \\"。',
    lookalike:
      "第 {{line, number}} 行有{{character}}，Redis 会把它当作数据保存。请改成半角字符；如果确实是数据，请给值加上半角引号。",
    comment:
      "第 {{line, number}} 行的命令后面有 {{mark}} 注释，Redis 会把它当作参数。请把注释单独放一行；如果是数据，请加上引号。",
    semicolon:
      "第 {{line, number}} 行以分号结尾，Redis 会把它当作数据保存。请删掉分号；如果确实是数据，请给值加上引号。",
    "no-prompt":
      "第 {{line, number}} 行像是命令，却不像其他命令那样带提示符。请让所有命令都带提示符，或者都不带。",
    "no-exec": "第 {{line, number}} 行的 MULTI 没有对应的 EXEC，其中的命令永远不会执行。",
    "not-command": "第 {{line, number}} 行以 {{word}} 开头，实验室没有这个命令。",
    "command-failed": "第 {{line, number}} 行的命令执行失败。",
  },
};
