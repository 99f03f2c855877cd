import type { locks as english } from "../en/locks";

export const locks: typeof english = {
  timeline: "锁的租期、各个工作进程和售出的座位随时间的变化",
  lease: "租期",
  seats: "座位",
  forever: "永不过期",
  deadlock: "死锁：永不过期",
  left: "左·{{name}}",
  right: "右·{{name}}",
  crash: "杀死持有者",
  pause: "暂停持有者",
  failover: { died: "{{master}} 宕机", promoted: "{{replica}} 接替主节点" },
  overlap: { long: "重叠 {{lasted}}", short: "重叠" },
  phase: {
    holding: "持锁",
    reading: "读",
    selling: "卖 {{seat}} 号座位",
    fenced: "凭令牌 {{token}} 卖 {{seat}} 号",
    reentered: "重入 ×{{holds}}",
    token: "令牌 {{token}}",
    exposed: "锁已丢",
    paused: "停顿",
    down: "宕机",
  },
  write: { booked: "{{seat}} 号", double: "{{seat}} 号卖重了", refused: "令牌 {{token}} 被拒" },
  legend: {
    waiting: "等待",
    denied: "加锁失败",
    woken: "被发布/订阅唤醒",
    renewed: "看门狗续期",
    expired: "租期到期",
    exposed: "丢了锁仍在临界区",
  },
  key: {
    title: "Redis 里",
    absent: "键不存在",
    down: "Redis 已停止",
    issued: "最新令牌",
    subscribers: "订阅者",
  },
  store: {
    title: "数据库里",
    booked: "售出座位",
    double: "重复售出",
    refused: "拒绝写入",
    seen: "见过的最大令牌",
  },
  lua: {
    title: "实际运行的 Lua",
    none: "“{{title}}”只发普通命令，不用脚本。",
    scripts: {
      acquire: "加锁",
      renew: "续期",
      release: "解锁",
      acquireWrite: "加写锁",
      renewWrite: "写锁续期",
      releaseWrite: "释放写锁",
      acquireRead: "加读锁",
      renewRead: "读锁续期",
      releaseRead: "释放读锁",
    },
  },
  caption: {
    both: "左：{{left}}右：{{right}}",
    down: {
      long: "Redis 已停止。谁也加不了锁，原来的持有者却还在继续干活。",
      short: "Redis 已停止。",
    },
    forgotten: {
      long: "{{who, list}} 的锁没能传到接任主节点的副本。{{who, list}} 还在干活，而别人也能拿到这把锁。",
      short: "新的主节点不知道 {{who, list}} 的锁。",
    },
    deadlock: {
      long: "死锁：这个键没有过期时间，活着的进程也不会删它，只能手动 DEL。",
      short: "键永不过期，死锁了。",
    },
    double: {
      long: "{{who, list}} 订下的座位在这期间已经卖掉了。现在两位顾客拿着同一个座位。",
      short: "{{who, list}} 把一个座位又卖了一次。",
    },
    refused: {
      long: "{{who, list}} 带着旧令牌来写，数据库已经见过更新的令牌，拒绝了它。",
      short: "数据库拒绝了 {{who, list}} 的旧令牌。",
    },
    overlap: {
      long: "{{who, list}} 同时在临界区里，都以为锁在自己手上。",
      short: "{{who, list}} 同时在临界区里。",
    },
    exposed: {
      long: "{{who, list}} 的活还没干完，Redis 里却已经没有它的锁，也没有谁叫它停下。",
      short: "{{who, list}} 丢了锁却还没退出。",
    },
    paused: {
      long: "{{who, list}} 的所有线程都停住了，租期却不会停：还剩 {{left}}。",
      short: "{{who, list}} 停顿了，租期还剩 {{left}}。",
    },
    abandoned: {
      long: "{{who, list}} 持锁时宕机了。没有人续期，锁将在 {{left}} 后自动释放。",
      short: "{{who, list}} 宕机了，锁 {{left}} 后过期。",
    },
    reentered: {
      long: "{{who, list}} 在持锁期间再次加锁：哈希里的计数加一，不需要等待。",
      short: "{{who, list}} 重入了自己的锁。",
    },
    reading: {
      long: "{{who, list}} 正在读。读者共享这把锁，写者要等最后一个读者离开。",
      short: "{{who, list}} 持有读锁。",
    },
    renewed: {
      long: "{{who, list}} 还没干完，看门狗就不断把租期续满，其他进程继续等待。",
      short: "看门狗在为 {{who, list}} 续期。",
    },
    holding: {
      long: "{{who, list}} 持有锁，租期还剩 {{left}}。",
      short: "{{who, list}} 持锁，还剩 {{left}}。",
    },
    foreign: {
      long: "这个键不是工作进程设置的，却会把它们都挡在外面 {{left}}。",
      short: "键被别人占了。",
    },
    free: { long: "锁是空闲的，谁先设置这个键，锁就归谁。", short: "锁是空闲的。" },
  },
};
