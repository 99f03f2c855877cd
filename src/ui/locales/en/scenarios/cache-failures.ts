const topic = "Redis in an application";

const none = { title: "No defence", about: "Look in the cache, and on a miss ask the database." };

const siteKnobs = {
  rate: { title: "Users", about: "Requests a second. They keep coming however slow the site is." },
  arrivals: {
    title: "Arrivals",
    about: "Bursts bring three times the rate for one second in every four.",
    choices: { steady: "steady", bursts: "bursts" },
  },
  dbConnections: {
    title: "Database connections",
    about: "How many queries it runs at once. The rest wait in its queue.",
  },
  ttl: { title: "TTL", about: "How long a product stays in the cache." },
  breaker: {
    title: "Breaker",
    about: "When half of the last 20 queries fail, refuse misses for a second, then try one.",
  },
};

const lockKnobs = {
  mutex: { title: "Mutex", about: "Only the request that gets the lock may ask the database." },
  retry: { title: "Retry pause", about: "How long a request sleeps when the lock is taken." },
};

const jitterKnobs = {
  spread: { title: "Jitter’s spread", about: "The most that jitter adds to a TTL." },
  jitter: { title: "Jitter", about: "Add a random time to each TTL." },
};

const siteMoments = {
  overload: {
    title: "The database falls behind",
    about: "Queries arrive faster than it can answer them, so its queue grows.",
  },
  "first-failure": {
    title: "A user gets an error",
    about: "A request has waited too long, or been turned away.",
  },
  "breaker-open": {
    title: "The breaker opens",
    about: "Misses now fail at once, which gives the database time to empty its queue.",
  },
  recovery: { title: "The database catches up", about: "Its queue is empty again." },
};

const penetration = {
  topic,
  title: "Cache penetration",
  about:
    "Requests for things that do not exist pass straight through the cache, because there is never an answer to keep.",
  variants: {
    none,
    validate: { title: "Validate the id", about: "Refuse an id that cannot be right." },
    "null-cache": {
      title: "Cache the absence",
      about: "Remember for a while that there is no row.",
    },
    bloom: { title: "Bloom filter", about: "Ask a filter of all real ids before anything else." },
  },
  knobs: {
    ...siteKnobs,
    ...lockKnobs,
    ...jitterKnobs,
    crawlerRate: {
      title: "Crawler",
      about: "Its requests a second, all for ids that do not exist.",
    },
    ids: {
      title: "Crawler’s ids",
      about: "The same 100 again and again, or never the same one twice.",
      choices: { repeating: "repeating", "ever-new": "ever new" },
    },
    malformed: {
      title: "Malformed ids",
      about: "The share of the crawler’s ids that is negative.",
    },
    nullTtl: {
      title: "TTL of an absence",
      about: "A product added meanwhile stays hidden this long.",
    },
    validate: { title: "Validation", about: "Refuse ids below 1." },
    nullCache: { title: "Cache absences", about: "Store a placeholder when there is no row." },
    bloom: { title: "Bloom filter", about: "Filled with every real id before the site opens." },
  },
  moments: {
    crawler: {
      title: "The crawler arrives",
      about: "It asks for products that are in neither the cache nor the database.",
    },
    ...siteMoments,
  },
  metrics: {
    userFailures: "Real users let down",
    keys: "Keys in Redis",
    usedBytes: "Memory for data",
  },
  guide: {
    problem: {
      title: "A miss that never heals",
      body: "A cache keeps what the database returns. For an id that does not exist it returns nothing, so the next request misses too. This is **penetration**.",
      play: "Let the crawler in",
      then: "Redis is healthy throughout. The database drowns, and real users who miss drown with it.",
      note: "The cause may be a bug, an attack, or a crawler guessing at addresses.",
    },
    absence: {
      title: "Remember that it is not there",
      body: "Validation stops only the ids that look wrong. Caching a placeholder stops every repeat.",
      compare: "Compare with caching absences",
      then: "Now let the crawler never repeat itself. Each id still costs a query, and now a key too.",
      fresh: "Use ever-new ids",
    },
    filter: {
      title: "Know every real id",
      body: "A **Bloom filter** holds all 2,500 ids in under 4 KB. If it says no, the id is certainly absent. If it says maybe, the request goes on.",
      compare: "Race it against cached absences",
      then: "It fits a set that seldom loses members, since nothing can be taken out of a filter.",
    },
    loss: {
      title: "The filter is data too",
      body: "This code trusts the filter’s “no”. Play the run, and then delete the filter.",
      play: "Play with the filter",
      try: "What does `BF.EXISTS` say of a key that is missing? What do real users see now?",
    },
  },
};

const breakdown = {
  topic,
  title: "Cache breakdown",
  about: "One hot key expires, and every request that wants it sets out to rebuild it.",
  variants: {
    none,
    mutex: {
      title: "One rebuilds",
      about: "A lock lets one request rebuild while the others wait.",
    },
    "never-expire": {
      title: "Never expire",
      about:
        "The value carries its own deadline. An old copy is served while one job refreshes it.",
    },
  },
  knobs: {
    ...siteKnobs,
    ...lockKnobs,
    hotShare: { title: "Hot share", about: "The share of requests that want product 1." },
    queryTime: { title: "Rebuild time", about: "How long the database takes, on average." },
    logical: { title: "Logical expiry", about: "Keep the deadline in the value, and set no TTL." },
  },
  moments: {
    "first-rebuild": {
      title: "The hot key runs out",
      about: "The first request to notice asks the database for it.",
    },
    rebuilt: { title: "The key is back", about: "One answer was all that the cache needed." },
    ...siteMoments,
  },
  metrics: { rebuilds: "Rebuilds of the hot key" },
  guide: {
    problem: {
      title: "Everyone misses at once",
      body: "Four requests in five want `product:1`, which takes 600 ms to build. Until the first rebuild ends, each new request misses and starts another. This is **breakdown**.",
      play: "Let the hot key expire",
      try: "The queue of needless rebuilds outlasts the run. Play it again, and set them off yourself, before the TTL does:",
      note: "Breakdown is one key. When many keys go together, it is an avalanche.",
    },
    mutex: {
      title: "Let one request do it",
      body: "`SET lock token NX EX 5` succeeds for just one request. The others sleep, and look again.",
      compare: "Compare with a mutex",
      then: "The winner checks the cache once more before it asks, and a script deletes the lock only if it still holds that token.",
      try: "The database is safe, but who pays? Look at the threads and the latency.",
    },
    stale: {
      title: "Serve the old copy",
      body: "Give the key no TTL, and keep the deadline inside the value. A request that finds it overdue starts one refresh, and answers with what it has.",
      compare: "Compare with the mutex",
      then: "Nobody waits. The price is a stale answer, and a key that stays for ever.",
    },
  },
};

const avalanche = {
  topic,
  title: "Cache avalanche",
  about:
    "Keys that were cached together expire together, and all their traffic lands on the database.",
  variants: {
    none: { title: "One TTL for all", about: none.about },
    jitter: { title: "Jitter", about: "Each key lives for a random time longer." },
    prewarm: {
      title: "Prewarm",
      about: "A job reloads each key, at a steady pace, before it expires.",
    },
    "stale-marker": {
      title: "Stale marker",
      about: "A marker key expires first. The old row is served while a few threads refresh it.",
    },
    mutex: {
      title: "Locks",
      about: "Misses share a few locks, which limits the queries under way.",
    },
  },
  knobs: {
    ...siteKnobs,
    ...lockKnobs,
    ...jitterKnobs,
    products: { title: "Products", about: "A batch job caches them all at the start." },
    locks: {
      title: "Locks",
      about: "Products share them, so no more queries than this run at once.",
    },
    marker: { title: "Stale marker", about: "Keep the row three times as long as its marker." },
  },
  moments: {
    expiry: { title: "Keys start to expire", about: "The batch job’s first deadline has passed." },
    ...siteMoments,
  },
  guide: {
    problem: {
      title: "All at the same moment",
      body: "A batch job cached 2,500 products with one TTL. The database can serve 800 queries a second, and users make 2,000.",
      play: "Watch them expire",
      then: "It never recovers. Each query waits so long that its caller has gone, so nothing gets back into the cache.",
    },
    jitter: {
      title: "Same traffic, one line changed",
      body: "Both caches were filled at the same moment. On the right, each key lives a slightly different time.",
      compare: "Compare with jitter",
      deadlines: "See the deadlines",
      try: "Find the smallest spread that keeps the database under its capacity.",
    },
    refresh: {
      title: "Refresh at your own pace",
      body: "If users never have to wait for a reload, you choose how fast the database is asked. Prewarming reloads ahead of time. A marker lets the old row be served meanwhile.",
      compare: "Compare the two",
      then: "Prewarming pays all the time, even for keys that nobody wants. The marker doubles the keys and the calls.",
    },
    contain: {
      title: "When it happens anyway",
      body: "Locks make the misses wait in the application, so the database’s queue stays short. Users wait instead.",
      compare: "Compare with locks",
      then: "Jitter cannot help if the cache is emptied. Play it, and try.",
      jitter: "Play with jitter",
      try: "Now switch the breaker on in the code. Does the site come back?",
    },
  },
};

export default {
  "cache-penetration": penetration,
  "cache-breakdown": breakdown,
  "cache-avalanche": avalanche,
};
