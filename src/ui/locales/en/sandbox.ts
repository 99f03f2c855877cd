export const sandbox = {
  title: "Sandbox",
  variants: { default: { title: "Your server", about: "An empty server that runs at real time." } },
  guide: {
    welcome: {
      title: "A Redis server, in this tab",
      body: "It answers as Redis 7.0 does, and every picture is drawn from its real state.",
      load: "Load sample data",
      then: "Or make a key of your own, and watch its time run out. Click a command to run it, or type it in the console.",
      note: "The server’s files are kept in this browser, so your data is still here after a reload. The bar at the bottom says whether it is saved.",
    },
    encodings: {
      title: "One type, several shapes",
      body: "Redis picks the most compact layout, or **encoding**, that the data allows. A small set of integers is just a sorted array.",
      then: "One word does not fit in that array, so the set becomes a hash table. Watch its size in the Keys panel.",
      try: "Take the word out again with `SREM primes eleven`. Does the set change back?",
      note: "Since Redis 7.2, a small set of words is a listpack, and becomes a hash table only when it grows.",
    },
    stepping: {
      title: "Follow one command",
      body: "A command is over in microseconds. With **Step through** on, time stops as soon as you send one.",
      send: "Send INCR, and stop time",
      then: "Now press **Step forward**. The loop wakes, reads the bytes, executes the command, and writes the reply just before it sleeps again.",
      resume: "Return to real time",
      try: "Step back to before the command ran, and look at `visits` in the Keys panel.",
    },
    blocking: {
      title: "A client that waits",
      body: "Ask for an item from an empty list. The client blocks, but the server does not: it notes who waits for which key, and carries on.",
      then: "Open a second client with **+** in the console, and push an item. The first client wakes at once.",
      try: "Block two clients on the same list, then push one item. Which of them gets it? Ctrl-C frees the other.",
    },
    pubsub: {
      title: "Publish and subscribe",
      body: "A subscriber asks once, and from then on the server pushes each message to it.",
      then: "Switch to another client, or open one with **+**, and publish. The reply counts the subscribers that were sent the message.",
      try: "Stop the subscriber with Ctrl-C, publish, and subscribe again. Where is the message? Redis never stored it.",
    },
    transaction: {
      title: "All in one go",
      body: "After `MULTI`, commands are queued instead of run. Nothing in the Keys panel changes yet.",
      then: "`EXEC` runs the whole queue, and no other client’s command can come in between.",
      try: "Queue `LPUSH stock x` between the two. It fails, since `stock` is not a list. Are the others undone? Redis has no rollback.",
    },
  },
};
