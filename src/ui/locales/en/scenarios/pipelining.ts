const pipelining = {
  topic: "Redis in an application",
  title: "Pipelining",
  about: "Five ways to read many keys: how many round trips each takes, and who can cut in.",
  variants: {
    "one-by-one": { title: "One by one", about: "Each GET waits for the reply to the last." },
    mget: { title: "MGET", about: "One command names every key." },
    pipeline: { title: "Pipeline", about: "Every GET is sent before any reply is read." },
    multi: { title: "MULTI", about: "The same pipeline, between MULTI and EXEC." },
    lua: { title: "Lua", about: "A script adds the accounts up inside the server." },
  },
  knobs: {
    batch: { title: "Batch size", about: "The accounts in one audit. 512 GETs fill one read." },
    roundTrip: { title: "Round trip", about: "From the auditor to Redis and back." },
  },
  moments: {
    "first-read": { title: "The request arrives", about: "Redis reads the audit’s first bytes." },
    "cut-in": { title: "Someone cuts in", about: "A command has run between two of the audit’s." },
    audited: { title: "The audit ends", about: "The last reply is back." },
    "wrong-total": { title: "A wrong total", about: "The auditor saw a sum that never existed." },
  },
  metrics: {
    elapsedMs: "Time for one audit",
    roundTrips: "Round trips in one audit",
    socketReads: "Socket reads in one audit",
    audits: "Audits finished",
    cutIns: "Commands that cut in",
    wrongTotals: "Audits with a wrong total",
  },
  guide: {
    watch: {
      title: "One trip instead of a thousand",
      body: "An auditor adds up accounts of 1,000 each. Meanwhile a teller moves money from the first to the last, which never changes the total. Time runs to the right. Click an arrow or a bar for its detail.",
      play: "Send a pipeline",
      compare: "Compare with one by one",
      try: "Lower **Batch size** until the total comes out right. Then find the ways that are right at any size.",
    },
  },
};

export default { pipelining };
