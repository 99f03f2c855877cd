export const console = {
  dock: {
    label: "Clients",
    client: "client {{number}}",
    add: "Open another client",
    close: "Close {{name}}",
    unread: "new output",
    split: "Side by side",
    splitAbout: "Show every client at once",
    follow: "Follow redirects",
    followAbout: "Follow MOVED and ASK, as redis-cli -c does",
    escape: "Bytes",
    escapeAbout: "Show data as escaped bytes, as redis-cli does, instead of UTF-8 text",
    native: "Input line",
    nativeAbout: "Type in a plain text field instead of the terminal",
  },
  input: {
    name: "Redis console",
    otherName: "Input of {{name}}",
    transcript: "Transcript of {{name}}",
    placeholder: "type a command, or HELP",
    leave: "Tab completes · Shift+Tab leaves",
    keys: "Tab completes a command. Shift+Tab, or Tab on an empty line, leaves the console.",
    search: "(reverse-i-search)",
    searchFailed: "(no match)",
    older: "Previous command",
    newer: "Next command",
    run: "Run",
  },
  status: {
    starting: "Waiting for the lab to start",
    waiting: "Waiting for the reply",
    blocked: "blocked",
    subscribed: "subscribed",
    monitoring: "monitoring",
    timeLeft: "{{seconds}} s left",
    queued_one: "{{count, number}} command queued",
    queued_other: "{{count, number}} commands queued",
    stop: "Stop",
    more_one: "Show the last line",
    more_other: "Show more of {{count, number}} lines",
  },
  help: {
    summary: "summary:",
    since: "since:",
    group: "group:",
    intro: "This console works like redis-cli, on a Redis 7.0.15 engine in this tab.",
    command: "what a command does, and its arguments",
    groups: "the commands of a group: {{groups}}",
    repeat: "runs a command five times",
    more: "the next part of a long reply",
    clear: "empties the screen",
    connect: "moves this client to another node",
    quit: "closes this client's connection",
    complete: "completes a command, option or setting",
    history: "recalls and searches earlier commands",
    interrupt: "copies a selection, or stops waiting",
    newLine: "starts a new line inside quotes",
    leave: "leaves the console",
  },
  characters: {
    curlyQuote: "a curly quote",
    fullWidthQuote: "a full-width quote",
    fullWidthSpace: "a full-width space",
    noBreakSpace: "a no-break space",
    oddSpace: "a typographic space",
    invisible: "an invisible character",
    dash: "a dash instead of a minus sign",
    fullWidth: "a full-width character",
  },
  label: "lab",
  notes: {
    lookalike:
      "This line has {{characters}}. Redis takes that as data, and the lab rewrites nothing. In plain characters:",
    comment: "Redis has no comments: {{mark}} and the words after it were sent as arguments.",
    unclosedQuote:
      "A quote is never closed, so nothing was sent. For a value of several lines, paste it whole or press Shift+Enter.",
    textAfterQuote:
      'A closing quote must be followed by a space, so nothing was sent. Inside double quotes, write a quote as \\".',
    tooLong:
      "That is more than the {{limit, number}} characters that the console takes at once. Nothing was sent.",
    skippedLines_one: "Skipped {{count, number}} pasted line that is not a command: {{first}}",
    skippedLines_other:
      "Skipped {{count, number}} pasted lines that are not commands, starting with: {{first}}",
    longInput: "The command is sent whole; {{count, number}} more characters of it are not shown.",
    suggestion: "Did you mean {{name}}?",
    later: "{{name}} was added in Redis {{version}}. The lab runs 7.0.15.",
    module:
      "{{name}} belongs to the {{module}} module, which comes with Redis 8.0 and later. The lab runs 7.0.15, with only the BF commands added.",
    sentinel:
      "SENTINEL is a command of Redis Sentinel, a separate process. A plain server does not have it.",
    noHelp: "There is no command or group called {{name}}. HELP lists the groups.",
    alreadyInside: "This console is redis-cli already. Type only the command, such as PING.",
    inert: "The lab stores and reports {{names}}, but does not act on it.",
    blocked: "Blocked until another client adds to {{keys}}. Ctrl-C stops waiting.",
    blockedWithTimeout:
      "Blocked until another client adds to {{keys}}, or {{timeout}} has passed. Ctrl-C stops waiting.",
    noReplicas:
      "WAIT lasts until enough replicas have answered, or until its timeout. Ctrl-C stops waiting.",
    held: "The server is holding this command back, as it does during CLIENT PAUSE. Ctrl-C stops waiting.",
    stepThrough:
      "Sent. The lab is paused: step forward or play to follow the command to its reply.",
    subscribed: "Waiting for messages. PUBLISH from another client; Ctrl-C stops listening.",
    monitoring: "Showing the commands of every other client. Ctrl-C stops.",
    onlyStreams:
      "This connection only streams, so nothing was sent. Press Ctrl-C, or open another client.",
    remaining_one: "{{count, number}} more line. Type more to see it.",
    remaining_other: "{{count, number}} more lines. Type more for the next part.",
    outOfMemory:
      "maxmemory counts the server too, which takes about 1 MB when empty. CONFIG SET maxmemory 0 lifts the limit.",
    tabIsFull:
      "This server lives in the tab's memory, which has no room for that. The data is intact, and you can still read it. DEL or FLUSHALL makes room.",
    lockedOut:
      "Log in with AUTH. If nobody can, “Restart with default settings” in the … menu resets the users and keeps the data.",
    invalidated_one: "Pushed by CLIENT TRACKING: a cached copy of this key is no longer valid.",
    invalidated_other:
      "Pushed by CLIENT TRACKING: cached copies of these keys are no longer valid.",
    invalidatedAll: "Pushed by CLIENT TRACKING: the data was flushed, so no cached key is valid.",
    cut_one: "{{count, number}} more line of this message is not shown.",
    cut_other: "{{count, number}} more lines of this message are not shown.",
    nothingMore: "There is no unfinished reply to continue.",
    omitted_one:
      "{{count, number}} byte of long values is not shown. GETRANGE reads any part of a string.",
    omitted_other:
      "{{count, number}} bytes of long values are not shown. GETRANGE reads any part of a string.",
    skipped_one: "{{count, number}} message came too fast to show.",
    skipped_other: "{{count, number}} messages came too fast to show.",
    interrupted: "Stopped. This is a new connection, on the same database.",
    dropped_one: "{{count, number}} queued command was not sent.",
    dropped_other: "{{count, number}} queued commands were not sent.",
    forked:
      "This forks the run at {{time}}. What the lines above show after that time no longer happened.",
    returned:
      "Back in the present. The fork is dropped, with all that was typed on it, and the lines before it hold again.",
    scriptRunning:
      "The script is still running. Redis answers nobody until it ends or passes busy-reply-threshold (5 s by default).",
    scriptBusy:
      "The server now answers BUSY. To stop the script, press Ctrl-C or open another client, and type {{command}}.",
    scriptUnkillable:
      "The server now answers BUSY, and a script that has written cannot be killed. Press Ctrl-C, type {{command}} and start the server again. With the AOF on, only the script's own writes are lost.",
    noLua:
      "Lua could not be downloaded, so the command was not sent. Check the connection, then reload the page.",
    quit: "Connection closed. The next command reconnects.",
    closed: "The server closed this connection. The next command reconnects.",
    refused: "Could not connect: the server is not running. Start it, then send the command again.",
    nodeDown: "Could not connect: {{node}} is not running. Start it, or CONNECT to another node.",
    stalled: "{{node}} is paused, and answers when it is resumed. Ctrl-C stops waiting.",
    noSuchNode: "CONNECT takes the name or the address of one of these: {{nodes}}.",
    asking: "That was ASK: the slot is on the move, so ASKING was sent first.",
    newRun: "A different run is open now. The lines above belong to the one before.",
    restarted: "The lab's worker was restarted, and is rebuilding the run.",
    lost: "The lab's worker was restarted before this command was answered. It has not been sent again.",
    failed: "The lab's worker is not running, so nothing was sent. Restart it, or reload the page.",
  },
};
