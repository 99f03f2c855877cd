export const pool = {
  figure:
    "Threads queue for the pool’s connections, and each connection carries one command to Redis",
  waiting: "waiting",
  nobodyWaits: "no queue",
  failing: "{{n}}/s fail",
  states: { borrowed: "borrowed", idle: "idle", opening: "opening", closed: "closed" },
  server: {
    answers: "{{n}} GET/s",
    down: "down",
    clients: "{{clients}} / {{max}} clients",
    planned: "nodes × maxTotal",
    refused: "{{n}} refused",
  },
  law: {
    name: "Little’s law:",
    about: "Requests a second × the time for which each holds a connection = connections in use",
    needed: "{{n}} needed",
    size: "pool {{n}}",
  },
  charts: { throughput: "Served", queue: "Waiting", connections: "Connections" },
  waitEach: "{{time}} each",
  series: { arrived: "asked", failed: "failed", busy: "in use", clients: "open", size: "limit" },
  caption: {
    both: "Left: {{left}}. Right: {{right}}.",
    down: { long: "Redis is down, and every attempt to connect fails.", short: "Redis is down" },
    blocked: {
      long: "Redis runs one slow command and answers nobody. A larger pool would only have more connections waiting on it.",
      short:
        "Redis is blocked, and {{waiting, noun(singular: thread waits; plural: threads wait)}}",
    },
    refused: {
      long: "The pools may open {{size}} connections, but maxclients is {{maxclients}}. Redis refuses the rest, and {{failed}} of requests fail.",
      short: "Redis is at maxclients, and {{failed}} of requests fail",
    },
    warming: {
      long: "The pool opens its connections before the first user comes.",
      short: "the pool is warming up",
    },
    quiet: { long: "No request is under way.", short: "no request is under way" },
    exhausted: {
      long: "With {{size, noun(singular: connection)}}, held for {{hold}} a request, the pool carries about {{limit}} of the {{rate}} requests a second. {{waiting, noun(singular: thread waits; plural: threads wait)}}.",
      short:
        "{{size, noun(singular: connection carries; plural: connections carry)}} only {{limit}} a second",
    },
    churning: {
      long: "{{reopened, noun(singular: connection a second is; plural: connections a second are)}} closed and opened again, and requests pay for the handshakes.",
      short: "connections are closed and opened again",
    },
    opening: {
      long: "No connection is idle, so requests wait for the handshakes of new ones.",
      short: "requests wait for handshakes",
    },
    draining: {
      long: "Every connection is in use, and the queue of {{waiting}} shrinks only by the pool’s spare capacity.",
      short: "a queue of {{waiting}} is draining",
    },
    failing: { long: "{{failed}} of requests fail.", short: "{{failed}} of requests fail" },
    calm: {
      long: "About {{needed}} of {{size}} connections are in use at a time. The rest absorb the bursts.",
      short: "about {{needed}} of {{size}} are in use",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    pool: typeof pool;
  }
}
