// Not in the index: it loads with the dialog that uses it.
export const opening = {
  reading: "Reading {{name}}…",
  loading: "Loading {{name}}…",
  manyFiles: "{{count, number}} files",
  progress: "Progress",
  untouched: "Your data is unchanged.",
  askReplace: "Replace the sandbox’s data?",
  askLoad: "Load this into the sandbox?",
  undoNote: "The keys and functions in the sandbox now will go. Undo brings them back.",
  replace: "Replace the data",
  load: "Load",
  loadWholePart: "Load the whole part",
  cancel: "Cancel",
  close: "Close",
  formats: {
    rdb: "RDB snapshot, version {{version}}",
    aof: "Append-only file",
    "aof-preamble": "Append-only file with an RDB preamble",
    "aof-parts": "Multi-part append-only file",
    commands: "Text file of commands",
  },
  table: { database: "Database", keys: "Keys", expiring: "With a TTL", total: "In all" },
  noKeys: "It holds no keys.",
  libraries: "Function libraries: {{names}}",
  expired_one: "{{count, number}} key had already expired, and is left out.",
  expired_other: "{{count, number}} keys had already expired, and are left out.",
  tornTitle: "The log ends in the middle of a write",
  torn: "{{file}} is whole up to byte {{offset, number}}. The {{size}} after that are an unfinished command or transaction, as a crash or a broken copy leaves one. You can load the part before it.",
  unread: "Not part of this data, and not loaded: {{names}}",
  skipped_one: "{{count, number}} line was not run",
  skipped_other: "{{count, number}} lines were not run",
  skippedLine: "Line {{line, number}}",
  more: "and {{count, number}} more",
  why: {
    "not-data": "acts on the server or the connection, not on data",
    "would-block": "would wait for another client",
    "failed-before": "failed in the file’s own session too",
    "not-command": "taken for output or prose",
  },
  refused: "Cannot open {{name}}",
  fault: "The lab failed while working on it: {{reason}}",
  problems: {
    truncated:
      "The file is cut short: it ends at byte {{offset, number}}, in the middle of its data. Copy or download it again.",
    corrupt: "The file is damaged at byte {{offset, number}}.",
    script:
      "The log holds a script at byte {{offset, number}}, as older Redis versions wrote them, and the lab runs no script from a file. Use a copy made after BGREWRITEAOF.",
    "unknown-command":
      "The log uses {{command}} at byte {{offset, number}}, a command that the lab does not have.",
    manifest: "Line {{line, number}} of the manifest is not valid.",
    "missing-file":
      "The manifest lists {{name}}, which is missing. Open the whole AOF folder, or all its files together.",
    "over-limit": "It holds more data, or a larger value, than a browser tab can take.",
    checksum: "The checksum is wrong: the file has changed since Redis saved it.",
    "absurd-length":
      "The file is damaged: at byte {{offset, number}} it claims an impossible length.",
    module: "The file holds data of the module type {{module}}, which the lab lacks.",
    module_key: "The key {{key}} holds data of the module type {{module}}, which the lab lacks.",
    "later-feature":
      "The key {{key}} uses hash-field expiry, which came with Redis {{redisVersion}}. The lab runs 7.0.",
    library: "The function library at byte {{offset, number}} does not load.",
    "later-version":
      "RDB version {{version}} comes from a later Redis. The lab reads versions 2 to 12.",
    database: "The file uses database {{db}}, and the sandbox has only {{databases}} databases.",
    "not-rdb": "This is not an RDB, an AOF or a text file of commands.",
    "not-rdb_empty": "The file is empty.",
    "not-rdb_gzip": "The file is compressed with gzip. Unpack it first.",
    "not-rdb_zip": "There is a zip inside the zip. Unpack it first.",
    "text-mode":
      "The file was saved or copied as text, which changed its bytes. Copy the original again, as binary.",
    "too-large": "That is {{size}}, and the lab opens at most {{most}}.",
    several: "Only one can be opened at a time, and there are several: {{list}}",
    "no-data": "There is no file in it.",
    "no-commands": "The file has no command that reads or writes data.",
    "lone-part":
      "This is one part of a multi-part AOF, and its manifest is missing. Open the whole folder, or all its files together.",
    "bad-zip": "The zip is damaged, cut short or locked with a password.",
    document: "This is a formatted document. Save the commands as plain text, in UTF-8.",
    unreadable: "The browser could not read it. It may have been moved or changed.",
    encoding:
      "Line {{line, number}} is not UTF-8: the file is in another encoding, such as ANSI or GBK. Save it again as UTF-8.",
    "unclosed-quote": "Line {{line, number}} opens a quote that is never closed.",
    "text-after-quote":
      'Line {{line, number}} has no space after a closing quote. Inside double quotes, write a quote as \\".',
    lookalike:
      "Line {{line, number}} has {{character}}, which Redis would store as data. Retype it, or put the value in straight quotes if it is meant.",
    comment:
      "Line {{line, number}} has a {{mark}} comment after its command, which Redis would take as arguments. Move it to a line of its own, or quote it if it is data.",
    semicolon:
      "Line {{line, number}} ends with a semicolon, which Redis would store as data. Remove it, or quote the value if it is meant.",
    "no-prompt":
      "Line {{line, number}} looks like a command, but lacks the prompt that others have. Give every command a prompt, or none.",
    "no-exec": "The MULTI on line {{line, number}} has no EXEC, so its commands would never run.",
    "not-command":
      "Line {{line, number}} starts with {{word}}, which is not a command that the lab has.",
    "command-failed": "The command on line {{line, number}} failed.",
  },
};

declare module "i18next" {
  interface Catalogues {
    opening: typeof opening;
  }
}
