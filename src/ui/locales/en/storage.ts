export const storage = {
  label: "Storage",
  conditions: {
    saved: { title: "Saved", about: "Every write is in this browser before you see its reply." },
    saving: { title: "Saving…", about: "Keep this tab open for a moment." },
    snapshotted: {
      title: "Snapshots only",
      about: "The AOF is off. The last snapshot holds every change so far.",
    },
    unsnapshotted: {
      title: "Unsaved changes",
      about: "The AOF is off, so a reload goes back to the last snapshot.",
    },
    off: {
      title: "Persistence is off",
      about: "No AOF and no save rules: a reload keeps only what you SAVE.",
    },
    scratch: {
      title: "Not saving",
      about: "This is a scratch branch. A reload drops it, unless you press Keep.",
    },
    elsewhere: {
      title: "Not saving",
      about: "Another tab has the saved data. What you do here stays in memory.",
    },
    blocked: {
      title: "Not saving",
      about: "Storage is blocked in this browser, so a reload loses what you do here.",
    },
    full: {
      title: "Not saving",
      about: "Storage is full. The last good save is kept, and newer changes are only in memory.",
    },
    dropped: {
      title: "Not saving",
      about: "The browser has closed or cleared the lab’s storage. Your data is only in memory.",
    },
  },
  takeOver: "Take over",
  takeOverAbout:
    "Load the saved data and save from this tab. The other tab stops saving, and Undo brings back what is here now.",
  tryAgain: "Try again",
  save: "Save now",
  turnOn: "Turn the AOF on",
  download: "Download the data",
  reset: "Reset",
  resetAbout: "Delete every key, function and file, and keep the settings. It can be undone.",
  failed: "That did not work, and nothing has changed: {{reason}}",
  startWithout: "Set the saved data aside, and start empty",
  setAside: {
    title: "Saved data could not be read",
    about: "It has been set aside untouched, and the sandbox started empty.",
    download: "Download it",
    discard: "Delete it…",
    confirm: "Delete it for good",
  },
  undo: {
    latest: {
      flushall: "Undo FLUSHALL",
      flushdb: "Undo FLUSHDB",
      functionFlush: "Undo FUNCTION FLUSH",
      reset: "Undo Reset",
      import: "Undo import",
      fork: "Undo Keep",
      takeOver: "Undo take-over",
      undo: "Redo",
    },
    before: {
      flushall: "Before FLUSHALL",
      flushdb: "Before FLUSHDB",
      functionFlush: "Before FUNCTION FLUSH",
      reset: "Before Reset",
      import: "Before an import",
      fork: "Before a branch was kept",
      takeOver: "In this tab, before it took over",
      undo: "Before an undo",
    },
    list: "Earlier data",
    about:
      "Restoring puts every database and function back as it was then. What is there now joins this list, so you can change your mind.",
    detail_one: "{{time}} · {{keys}} key{{libraries}} · {{size}}",
    detail_other: "{{time}} · {{keys}} keys{{libraries}} · {{size}}",
    libraries_one: ", {{count}} library",
    libraries_other: ", {{count}} libraries",
    restore: "Restore",
    forget: "Delete this snapshot",
  },
};
