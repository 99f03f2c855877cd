export const trips = {
  figure: "A sequence diagram of the requests and replies between an auditor, Redis and a teller",
  parties: { auditor: "Auditor", redis: "Redis", other: "Teller" },
  bars: {
    execute_one: "one command",
    execute_other: "{{count}} commands",
    queue_one: "1 queued",
    queue_other: "{{count}} queued",
  },
  waits: "waits {{time}}",
  cutsIn: "cuts in",
  read: "Accounts read: {{n}} of {{of}}",
  cuts: "Cut-ins: {{n}}",
  cost: " · round trips: {{trips}} · socket reads: {{reads}}",
  right: "✓ Total {{total}}",
  wrong: "✗ Total {{total}}, off by {{error}}",
  messages: {
    request: "A request of {{size}}, which is {{time}} on its way. Commands in it: {{n}}.",
    reply: "{{size}} of replies from one write, which are {{time}} on their way.",
  },
  turns: {
    read: "One read system call takes {{size}} from the socket. It asks for a bufferful, here 16 KB, however much is waiting.",
    queue: "Commands queued for EXEC: {{n}}. None has run, so other clients may still be served.",
    execute: "Commands run back to back: {{n}}, in {{time}}. Nobody else is served meanwhile.",
    write: "One write system call carries all the replies so far, {{size}}.",
    other: "Redis serves another client. The teller moves 1 from the first account to the last.",
  },
  caption: {
    both: "Left: {{left}}. Right: {{right}}.",
    waiting: {
      long: "The auditor is about to add up the accounts, while a teller moves money from the first to the last.",
      short: "the audit is about to begin",
    },
    failed: {
      long: "The audit failed: the server is down, or answered with an error.",
      short: "the audit failed",
    },
    trips: {
      long: "Each GET waits for the reply to the one before. Redis is idle for most of each round trip, and others get in between.",
      short: "{{trips, noun(singular: round trip)}} in {{time}}, with Redis mostly idle",
    },
    sent: {
      long: "The auditor has sent its request. Redis reads a bufferful at a time, and deals with every whole command in it.",
      short: "the request has been sent",
    },
    cut: {
      long: "Between two reads of the pipeline, after GET number {{after}}, Redis served another client. A pipeline is not atomic.",
      short: "another client cut in after GET number {{after}}",
    },
    unbroken: {
      long: "One round trip, {{time}}. Nobody cut in this time, but nothing in a pipeline promises that.",
      short: "one round trip, {{time}}, and by luck nobody cut in",
    },
    whole: {
      long: "One round trip, {{time}}. A single command read every account, so others ran only before it or after it.",
      short: "one command read every account, in a trip of {{time}}",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    trips: typeof trips;
  }
}
