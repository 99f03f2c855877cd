import type { threads as english } from "../en/threads";

export const threads: typeof english = {
  sockets: "套接字",
  turn: "第 {{turn}} 轮",
  next: "接下来：{{clients}}",
  alone: "io-threads 为默认值 1，没有 I/O 线程：一切都由主线程完成。它最近完整一轮的耗时构成：",
  shareable: "可由多个线程分担",
  mainOnly: "只能在主线程",
  lanes: {
    mainShort: "主线程",
    ioShort: "I/O {{lane}}",
    main: "唯一执行命令的线程。它也算在 io-threads 之内：先把客户端分给各线程，处理完自己那一份，再自旋等其他线程结束。",
    io: "I/O 线程只为分到的客户端读取并解析，或者只写回复，从不接触数据。从 Redis 8 起，每个 I/O 线程有自己的事件循环。",
  },
  axis: {
    end: "{{span}} {{symbol}}（模拟值）",
    ownScale: "独立刻度：{{span}} {{symbol}}（模拟值）",
    barrier: "屏障",
  },
  phases: {
    poll: {
      title: "轮询",
      medium: "轮询",
      short: "轮询",
      about: "一次系统调用告诉主线程哪些套接字已就绪。",
    },
    accept: {
      title: "接受新连接",
      medium: "接受连接",
      short: "接受",
      about: "主线程从连接队列中取出连接。这件事从不交给 I/O 线程。",
    },
    serve: {
      title: "逐个客户端读取并执行",
      medium: "读取并执行",
      short: "读取、执行",
      about:
        "主线程读完一个客户端、执行完它的命令，才处理下一个。只有 I/O 线程醒着且开启了 io-threads-do-reads，读取才会交给它们。",
    },
    timers: {
      title: "定时器",
      medium: "定时器",
      short: "定时",
      about: "serverCron 在主线程上做例行维护。",
    },
    read: {
      title: "并行读取与解析",
      medium: "并行读取",
      short: "读取",
      about: "就绪的客户端被轮流分给各线程。每个线程读取自己的客户端，各解析出一条命令，但不执行。",
    },
    execute: {
      title: "逐条执行命令",
      medium: "串行执行",
      short: "执行",
      about: "所有命令都由主线程独自执行，所以命令仍是原子的，数据也不需要加锁。",
    },
    write: {
      title: "并行写回复",
      medium: "并行写出",
      short: "写出",
      about: "有回复的客户端被轮流分给各线程，各写各的。这期间没有线程在读。",
    },
    writeAlone: {
      title: "逐个写回复",
      medium: "逐个写出",
      short: "写出",
      about: "主线程自己写出全部回复，每个客户端一次系统调用。",
    },
  },
  waits: {
    atBarrier: "自旋，等其他线程",
    spinning: {
      title: "自旋",
      reason: "自旋：无事可做",
      about: "线程反复检查一个计数器。一有任务就能立刻开始，代价是一直占满一个核心。",
    },
    parked: {
      title: "挂起",
      reason: "挂起：待写回复 {{replies}} < 2 × {{threads}} 个线程",
      about:
        "线程在互斥锁上休眠，不耗 CPU。有 {{threads}} 个线程时，只要等待回复的客户端少于 {{needed}} 个，Redis 就挂起它们；只有写阶段会唤醒它们。",
    },
    waking: {
      title: "唤醒中",
      reason: "正在唤醒",
      about: "线程已经分到任务，但内核重新调度它需要一点时间。",
    },
    noCore: {
      title: "等核心",
      reason: "等待核心：{{threads}} 个线程争 {{cores}} 个核心",
      about:
        "线程数（{{threads}}）多于核心数（{{cores}}）。做完的线程仍在自旋，这个线程只能等内核把核心抢过来，而其他线程都在屏障处等它。",
    },
  },
  runs: {
    accept: "接受 {{steps}} 个连接",
    read: "{{steps}} 次读取",
    execute: "{{steps}} 条命令",
    write: "{{steps}} 次写出",
    serve: "读取 + 执行 × {{steps}}",
    timer: "{{steps}} 项定时任务",
    loop: "{{steps}} 个循环步骤",
    about: "共 {{time}}（模拟值）。这些步骤太短，在这条时间轴上无法逐个画出。",
  },
  legend: {
    mainThread: "主线程最近完整的一轮：",
    read: "读取",
    execute: "执行",
    write: "写出",
    other: "轮询等",
    echo: "上一轮",
    aboutEcho: "这一轮接下来会做什么还不知道，播放头前方的浅色条是上一轮的样子。",
    about: "百分比是主线程在最近完整一轮中的模拟耗时占比。读和写可以由多个线程分担，执行不行。",
  },
  caption: {
    noClients: "还没有客户端连接。点击播放，或在下方输入命令，就能看到它所在的那一轮。",
    noCommands: "这一轮没有执行命令，主线程又在轮询中休眠了。",
    accept: "主线程逐个接受在连接队列中等待的连接。",
    poll: "主线程向内核询问哪些套接字已就绪。",
    serve: "主线程逐个处理就绪的套接字：读取，执行命令，再换下一个。",
    timers: "定时器到期，主线程开始例行维护。",
    read: "各线程并行读取并解析自己的客户端。全部到达屏障之前，不会执行任何命令。",
    execute: "主线程逐条执行命令，I/O 线程都在等待，所以数据不需要加锁。",
    write: "各线程并行写出 {{replies}} 个回复，主线程在屏障处等最后一个写完。",
    writeAlone: "主线程逐个写出回复，每个客户端一次系统调用。",
    writeParked:
      "待写回复不足 {{needed}} 个（每个线程两个），所以 I/O 线程保持挂起，由主线程独自写出。",
    noCore:
      "I/O 线程 {{lane}} 有任务却没有核心：{{cores}} 个核心都被自旋的线程占着，大家都在屏障处等它。",
    cost: "{{name}}：每条命令 {{time}}，其中 {{executing}} 用于执行。",
    turn_one: "第 {{turn}} 轮用 {{time}} 执行了 1 条命令",
    turn_other: "第 {{turn}} 轮用 {{time}} 执行了 {{count}} 条命令",
    typedTurn_one: "你的命令所在的一轮用时 {{time}}",
    typedTurn_other: "你的命令所在的一轮用 {{time}} 执行了 {{count}} 条命令",
    lessons: {
      single: "{{turn}}。唯一的线程把其中 {{calls}} 花在读写上，{{executing}} 花在执行上。",
      parked: "{{turn}}，全由主线程完成：待写回复少于 {{needed}} 个时，I/O 线程保持挂起。",
      writes: "{{turn}}。{{threads}} 个线程分担了写出，而读取占了主线程 {{reading}} 的时间。",
      both: "{{turn}}。{{threads}} 个线程分担了读和写；花在执行上的 {{executing}} 无法分担。",
      starved:
        "{{turn}}。线程（{{threads}}）比核心（{{cores}}）多，主线程 {{spinning}} 的时间都在屏障处等待。",
    },
  },
};
