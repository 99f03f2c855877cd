export const playlist = {
  untitled: "Playlist",
  moment: "A saved moment",
  unknownLesson: "A lesson that this version lacks ({{lesson}})",
  size_one: "{{count}} part · {{minutes}} min",
  size_other: "{{count}} parts · {{minutes}} min",
  span: "{{from}}–{{to}} min",
  part: "part {{number}} of {{total}}",
  start: "Start",
  done: "Complete",
  notes: "Speaker notes",
  edit: "Edit a copy of this playlist",
  previous: "Previous part",
  next: "Next part",
  finish: "Finish",
  playOn: "Play on from here",
  teaching: {
    title: "For instructors",
    lecture: "{{title}}: a lecture of {{minutes}} minutes",
  },
  editor: {
    title: "Make a playlist",
    lead: "Put lessons and saved moments in order, for a lecture or as homework. All of it is kept in the link, notes included.",
    name: "Title",
    empty: "No parts yet. Add a lesson or a moment below.",
    fromLecture: "Or start from the lecture “{{title}}”",
    lesson: "Lesson",
    addLesson: "Add the lesson",
    link: "Paste a link from Share",
    addMoment: "Add the moment",
    whereFrom: "To get a moment’s link, pause a run there and press Share.",
    momentTitle: "Title of the moment",
    minutes: "minutes",
    wholeMinutes: "Not saved: give a whole number from 0 to {{most}}.",
    up: "Move up: {{title}}",
    down: "Move down: {{title}}",
    remove: "Remove: {{title}}",
    full: "That change was not saved: the playlist would be too long for a link, or have over {{most}} parts. Remove a moment, or make a second playlist.",
    finish: "Done: get the link",
  },
  lecture: {
    title: "Cache failures and failover",
    notes: {
      "cache-penetration":
        "Open with a question: the cache answers 99 requests in 100, so what happens to the database when it answers none? Its load grows a hundredfold. Every failure today is a way for that to happen.\nDraw three columns on the board: which keys, what goes wrong, what helps. Fill in the first row: keys that exist nowhere.\nTake a show of hands before each prediction. Most will choose to cache the empty result, so ask what an attacker would do next.",
      "cache-breakdown":
        "Second row: one key that does exist, and that everyone wants.\nHave the class estimate the rebuilds before you play: requests a second, times the seconds that a rebuild takes.\nThe two cures have different prices. Under a mutex readers wait, and with logical expiry they get an old value. Ask which suits a stock count, and which a product’s description.",
      "cache-avalanche":
        "Third row: many keys, all at once. Ask how they came to share a deadline: a batch job, or a warm-up with one TTL.\nPoint at the expiry times first, and only then at the database’s queue. Jitter does not remove the misses; it spreads them.\nBefore you leave the table, have the class tell the three rows apart in a sentence each. If you are behind, leave the interview questions for home and go to the next part.",
      "cache-outage":
        "The turn of the lecture: until now Redis was up. No TTL helps when it is gone.\nAsk what the shop must still do with no cache, and what it can do without. Each defence decides who is refused.\nAlibaba Sentinel limits traffic in the application. Say now that it has nothing to do with Redis Sentinel, which comes last.",
      replication:
        "To shorten an outage you need a second copy. Write on the board: the master replies first, and replicates afterwards.\nKeep to the offsets and the backlog. Whether the missed bytes are still in it decides between a partial and a full resync.\nLeave one question open: the master dies at night, so who promotes the replica?",
      "sentinel-failover":
        "Keep two numbers apart: the quorum agrees that the master is down, and a majority of all Sentinels must elect the one that acts.\nBefore the split brain, point at the sentence on the board, and ask whether a write that got OK can be lost. min-replicas-to-write bounds the loss, and does not prevent it.\nKeep the last three minutes: have the class name each failure and one cure, and set “Three failures at once” and the lesson on Cluster failover as homework.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    playlist: typeof playlist;
  }
}
