export const locks = {
  timeline: "The lock’s lease, each worker and the seats sold, over time",
  lease: "Lease",
  seats: "Seats",
  forever: "no expiry",
  deadlock: "deadlock: it never expires",
  left: "L·{{name}}",
  right: "R·{{name}}",
  crash: "Crash holder",
  pause: "Pause holder",
  failover: { died: "{{master}} dies", promoted: "{{replica}} promoted" },
  overlap: { long: "Overlap for {{lasted}}", short: "Overlap" },
  phase: {
    holding: "holds",
    reading: "reads",
    selling: "sells seat #{{seat}}",
    fenced: "sells #{{seat}}, with token {{token}}",
    reentered: "holds ×{{holds}}",
    token: "token {{token}}",
    exposed: "no lock",
    paused: "paused",
    down: "down",
  },
  write: {
    booked: "#{{seat}}",
    double: "#{{seat}} sold twice",
    refused: "token {{token}} refused",
  },
  legend: {
    waiting: "waits",
    denied: "asks, and is denied",
    woken: "woken by pub/sub",
    renewed: "watchdog renews",
    expired: "lease runs out",
    exposed: "inside with no lock",
  },
  key: {
    title: "In Redis",
    absent: "no such key",
    down: "Redis is down",
    issued: "Last token",
    subscribers: "Subscribers",
  },
  store: {
    title: "In the database",
    booked: "Seats sold",
    double: "Sold twice",
    refused: "Writes refused",
    seen: "Highest token",
  },
  lua: {
    title: "The Lua that runs",
    none: "“{{title}}” sends plain commands, and no script.",
    scripts: {
      acquire: "Take the lock",
      renew: "Renew it",
      release: "Release it",
      acquireWrite: "Take the write lock",
      renewWrite: "Renew the write lock",
      releaseWrite: "Release the write lock",
      acquireRead: "Take a read lock",
      renewRead: "Renew a read lock",
      releaseRead: "Release a read lock",
    },
  },
  caption: {
    both: "Left: {{left}} Right: {{right}}",
    down: {
      long: "Redis is down. Nobody can take the lock, and a holder works on without it.",
      short: "Redis is down.",
    },
    forgotten: {
      long: "{{who, list}}’s lock never reached the replica that is now master. {{who, list}} works on, and anyone may take the lock.",
      short: "the new master never heard of {{who, list}}’s lock.",
    },
    deadlock: {
      long: "Deadlock: the key has no expiry, and nobody who is alive will delete it. Only a DEL by hand can.",
      short: "deadlock, as the key never expires.",
    },
    double: {
      long: "{{who, list}} has booked a seat that was sold meanwhile. Two customers now have the same seat.",
      short: "{{who, list}} sold a seat a second time.",
    },
    refused: {
      long: "{{who, list}} wrote with an old token, and the database refused it, as it has seen a newer one.",
      short: "the database refused {{who, list}}’s old token.",
    },
    overlap: {
      long: "{{who, list}} are inside at once, and each believes that the lock is its own.",
      short: "{{who, list}} are inside at once.",
    },
    exposed: {
      long: "Redis no longer has a lock for {{who, list}}, whose job is not over. Nothing tells it to stop.",
      short: "{{who, list}} is inside without the lock.",
    },
    paused: {
      long: "{{who, list}} is paused, with all of its threads. Its lease is not: {{left}} left.",
      short: "{{who, list}} is paused, with {{left}} left.",
    },
    abandoned: {
      long: "{{who, list}} died holding the lock. Nobody renews it, so it frees itself in {{left}}.",
      short: "{{who, list}} died, and its lease ends in {{left}}.",
    },
    reentered: {
      long: "{{who, list}} has taken the lock again from inside. Its count in the hash rose, and it did not wait.",
      short: "{{who, list}} has re-entered its lock.",
    },
    reading: {
      long: "Reading: {{who, list}}. Readers share the lock, and the writer waits for the last of them.",
      short: "shared for reading by {{who, list}}.",
    },
    renewed: {
      long: "{{who, list}} is still at work, so its watchdog keeps topping the lease up. The others wait.",
      short: "{{who, list}}’s watchdog keeps its lease alive.",
    },
    holding: {
      long: "{{who, list}} holds the lock, with {{left}} of its lease left.",
      short: "{{who, list}} holds it, with {{left}} left.",
    },
    foreign: {
      long: "The key was set by none of the workers, and keeps them all out for {{left}}.",
      short: "someone else has set the key.",
    },
    free: {
      long: "The lock is free. The first worker to set the key has it.",
      short: "it is free.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    locks: typeof locks;
  }
}
