import type { nodes as english } from "../en/nodes";

export const nodes: typeof english = {
  focus: "此面板显示的节点",
  consoleNode: "{{name}} 连接的节点",
  roles: { master: "主节点", replica: "副本", sentinel: "哨兵" },
  states: { paused: "已暂停", down: "已停止" },
  keys_one: "{{keys}} 个键",
  keys_other: "{{keys}} 个键",
  noKeyspace: "哨兵不保存键。它所知的一切都在 redis.conf 里，见“持久化”面板。",
  faults: {
    kill: "杀掉 {{where}}",
    restart: "启动 {{where}}",
    pause: "暂停 {{where}}",
    resume: "恢复 {{where}}",
    power: "{{where}} 断电",
    partition: "网络分区：{{where}}",
    delay: "延迟：{{where}}",
    bandwidth: "限制带宽：{{where}}",
    reset: "重置连接：{{where}}",
    heal: "网络恢复",
    rest: "其余节点",
  },
  roster: {
    title: "节点",
    add: { master: "添加主节点", replica: "添加副本", sentinel: "添加哨兵" },
    full: "放不下更多节点了。请移除一个节点，或删除一些键。",
    remove: "移除…",
    removeNode: "移除 {{name}}…",
    warning: "这会关闭 {{name}} 并删除它的磁盘。撤销会把所有节点恢复到此刻。",
    confirm: "移除 {{name}}",
    mustStay: {
      last: "{{name}} 是最后一个能存数据的节点，不能移除。要清空它，请用“重置”。",
      slots: "{{name}} 仍负责一些槽，移除会丢掉其中的键。请先迁走这些槽，或故障转移到副本。",
    },
  },
  files: {
    open: "打开",
    openAbout: "文件只能在单机沙盒中打开。在这里，请把命令粘贴到控制台。",
    toSingle: "前往单机沙盒",
    download: "下载",
    downloadAbout: "一个 zip，每个节点一个文件夹：配置、最新的 dump.rdb 和 AOF",
  },
};
