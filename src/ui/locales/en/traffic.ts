export const traffic = {
  left: "L",
  right: "R",
  kill: "Kill Redis",
  start: "Start Redis",
  flow: {
    label: "Requests on their way from users to the application, Redis and the database",
    users: "Users",
    dot: "1 dot",
    bots: "▲ crawler",
    stride: "= {{n}}",
    app: "App",
    threads: "threads",
    store: "Database",
    busy: "{{busy}} / {{size}} busy",
    queue: "queue {{n}}",
    down: "down",
    open: "breaker open",
    "half-open": "on trial",
    keys: "{{n, noun(singular: key)}}",
    hits: "{{share}} hits",
    in: { long: "{{n, noun(singular: request)}}/s →", short: "{{n}}/s →" },
    good: { long: "← {{n, noun(singular: answer)}}/s", short: "← {{n}}/s" },
    bad: { long: "← {{n, noun(singular: error)}}/s", short: "✕ {{n}}/s" },
    redis: {
      long: "{{n, noun(singular: command)}}/s →",
      short: "{{n, noun(singular: command)}}/s →",
    },
    database: { long: "{{n, noun(singular: query; plural: queries)}}/s →", short: "{{n}}/s →" },
  },
  charts: { load: "Database", hits: "Hits", latency: "Latency", errors: "Errors" },
  figures: { load: "{{value}}/s", hits: "{{value}}", latency: "{{value}}", errors: "{{value}}/s" },
  series: {
    asked: "asked",
    answered: "answered in time",
    capacity: "capacity",
    hits: "without the database",
    p50: "median",
    p99: "99th pct.",
    failed: "failed",
    degraded: "default",
  },
  follow: {
    open: "Follow",
    hit: "A hit",
    miss: "A miss",
    failure: "A failure",
    number: "Request number",
    stop: "Stop following",
    about:
      "Or click a dot. The same request is followed on both sides, and its line is marked in the code.",
  },
  journey: {
    label: "The followed request",
    title: "#{{n}}: {{kind}} {{id}}",
    notYet: "Request {{n}} has not arrived yet.",
    goBack: "Go back to {{time}}, for request {{n}}",
  },
  kinds: { product: "product", crawler: "crawler, id", details: "details of", stock: "stock of" },
  places: {
    app: "sleeps",
    browser: "browser",
    cdn: "CDN",
    nginx: "Nginx",
    network: "network",
    local: "in-process",
    orm: "ORM",
    pages: "page cache",
    disk: "disk",
    redis: "Redis",
    database: "database",
    "database-queue": "database queue",
    "thread-queue": "waits for a thread",
    "connection-queue": "waits for a connection",
  },
  outcomes: {
    waiting: "waiting",
    answered: "answered",
    notFound: "not found",
    degraded: "default answer",
    failed: "failed",
  },
  causes: {
    "no-thread": "no thread came free",
    "no-connection": "no connection came free",
    "redis-down": "Redis is down",
    "redis-timeout": "Redis timed out",
    "redis-error": "error from Redis",
    "database-full": "database queue full",
    "database-timeout": "database timed out",
    "no-token": "the bucket had no token",
    "pool-full": "its pool of threads was full",
    refused: "refused",
  },
  caption: {
    both: "Left: {{left}}. Right: {{right}}.",
    down: {
      long: "Redis is down. The database is at {{load}} of its capacity, and {{failed}} of requests fail.",
      short: "Redis is down, and {{failed}} of requests fail",
    },
    "standing-in": {
      long: "Redis is down. {{degraded}} of requests get a default answer, and {{failed}} fail.",
      short: "Redis is down, and {{degraded}} of answers are defaults",
    },
    degraded: {
      long: "{{degraded}} of requests get a default answer, and the database runs at {{load}} of its capacity.",
      short: "{{degraded}} of answers are defaults",
    },
    quiet: {
      long: "No requests are arriving. They come while the run plays and the users’ rate is above 0.",
      short: "no requests are arriving",
    },
    absent: {
      long: "Users are being told that real products do not exist: the cache’s “no” is trusted, and it is wrong.",
      short: "real products are reported as missing",
    },
    breaker: {
      long: "The breaker is open: calls are refused at once, so the queue of {{queue}} can drain.",
      short: "the breaker refuses calls while the queue drains",
    },
    collapsed: {
      long: "The database works flat out, but every caller times out in its queue of {{queue}}. Nothing refills the cache.",
      short: "every query times out in the queue, so {{failed}} of requests fail",
    },
    overloaded: {
      long: "The database is asked for {{times}} times what it can serve, and {{queue, noun(singular: query is; plural: queries are)}} waiting.",
      short: "the database is asked for {{times}} times what it can serve",
    },
    draining: {
      long: "No more queries come than the database can serve, but {{queue}} are still waiting.",
      short: "{{queue, noun(singular: query is; plural: queries are)}} still waiting",
    },
    waiting: {
      long: "The database copes, but {{threads}} of the application’s threads are held up waiting.",
      short:
        "the database copes, while {{threads, noun(singular: thread waits; plural: threads wait)}}",
    },
    failing: {
      long: "{{failed}} of requests fail. Follow one to see why.",
      short: "{{failed}} of requests fail",
    },
    calm: {
      long: "{{hits}} of requests are served without the database, which runs at {{load}} of its capacity.",
      short: "{{hits}} hits, and the database is at {{load}}",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    traffic: typeof traffic;
  }
}
