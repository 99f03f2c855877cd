export const messages = {
  figure: "Each order’s way from Redis to the consumers, over time",
  tally: "What became of the orders for billing",
  order: "Order {{number}}: {{fate}}",
  fates: {
    handled: "billed",
    working: "in hand",
    waiting: "waiting",
    repeated: "billed twice",
    lost: "lost",
  },
  holds: { pubsub: "keeps none", list: "LLEN {{stored}}", stream: "XLEN {{stored}}" },
  down: "down",
  again: "again",
  buffer: "its buffer",
  limit: "output limit {{bytes}}",
  cutOff: "cut off",
  pulls: "It asks for one at a time: the backlog stays in the stream.",
  noDashboard: "No dashboard: it would take orders away from billing.",
  kill: "Kill {{name}}",
  both: "Left: {{left}} Right: {{right}}",
  caption: {
    calm: {
      pubsub:
        "Each order is copied to whoever is subscribed at that instant. The dashboard’s link is slow, so its copies pile up in Redis.",
      list: "Each order waits in the list until a worker pops it. From then on the worker has the only copy.",
      stream:
        "Orders stay in the stream. Each group has its own place in it, and an order is pending until it is acknowledged.",
    },
    down: {
      pubsub: "{{name}} is down. PUBLISH still succeeds, and Redis keeps nothing for it.",
      list: "{{name}} is down. New orders wait in the list for whoever pops next.",
      stream:
        "{{name}} is down. New orders wait in the stream, and what it had not acknowledged stays pending.",
    },
    cutOff:
      "Redis closed the dashboard’s connection and dropped its output buffer. The dashboard finds out when its socket has drained.",
    lost: {
      pubsub:
        "{{lost}} of {{all, noun(singular: order)}} lost, since a channel keeps nothing for a subscriber that is away.",
      list: "{{lost}} of {{all, noun(singular: order)}} lost, since a popped order is no longer in Redis.",
      stream:
        "{{lost}} of {{all, noun(singular: order)}} lost, by being removed or acknowledged without being billed.",
    },
    pending: "Nothing is lost, but order {{number}} is pending: it waits until someone claims it.",
    repeated:
      "Nothing is lost, but {{repeated}} of {{all, noun(singular: order)}} got billed twice. The work must be safe to repeat.",
    redone: "Nothing is lost. Order {{number}} was still in Redis, and was handed out again.",
    none: "None of {{all, noun(singular: order)}} is lost.",
  },
  story: {
    fate: "order {{number}}: {{fate}}.",
    sent: {
      pubsub: "Order {{number}}: PUBLISH at {{time}} answered {{answer}}.",
      list: "Order {{number}}: RPUSH at {{time}} answered {{answer}}.",
      stream: "Order {{number}}: XADD at {{time}} answered {{answer}}.",
    },
    finished: "{{name}} took it after {{wait}} and finished.",
    broken: "{{name}} took it after {{wait}} and died.",
    working: "{{name}} took it after {{wait}}.",
    lost: "It is lost to {{service}}.",
    pending: "It has not been acknowledged.",
  },
};

declare module "i18next" {
  interface Catalogues {
    messages: typeof messages;
  }
}
