export const share = {
  title: "Share",
  close: "Close",
  making: "Making the link",
  notMade: "The link could not be made: {{failure}}",
  private: "Nothing is uploaded: the data is in the link or file itself.",
  typed: "What was typed",
  shared: "Shared with you",
  lessonTitle: "A lesson",
  noSuchStep:
    "This link is to step {{step}} of a lesson, and this version of the lab has no such step.",
  extent: {
    label: "What to share",
    moment: "This exact moment",
    start: "From the start",
    step: "The start of this step",
  },
  address: {
    label: "The address that the class will use",
    why: "This page is on your own computer, so its link opens only here. Give the lab’s address on your network or the web, and you get a QR code too.",
    wrong:
      "That is no address that another computer can reach. It starts with http:// or https://, and is not localhost.",
    used: "The link and the QR code lead there.",
  },
  form: {
    label: "How to hand it out",
    link: "As a link",
    element: "In your page",
    iframe: "In an iframe",
  },
  snippet: {
    label: "HTML to paste",
    element:
      "A live figure for a blog or any page of your own. One script tag serves all its figures.",
    iframe: "For slides, course platforms and wikis, which strip scripts.",
    http: "A page on https cannot load it from an http address.",
  },
  link: {
    label: "Link",
    copy: "Copy",
    copied: "Copied.",
    notCopied: "It is selected: copy it with the keyboard.",
    length: "{{length}} characters.",
    noQr: "That is too long for a QR code that phones can read.",
    long: "That is too long for a QR code, and a chat app may cut it short. A file is safer.",
    qr: "The link as a QR code",
    enlarge: "Click to fill the screen",
    shrink: "Click to go back",
  },
  file: {
    save: "Save as a file",
    instead: "It holds the same as the link.",
    needed:
      "This is too large for a link. Send it as a file, which the reader opens from Share, with “Open a shared run”.",
    tooLarge:
      "This run is too large to share, even as a file. To pass on a sandbox’s data alone, download its dump.rdb.",
  },
  secrets: {
    found:
      "There is a password in this run ({{where}}). The run cannot be replayed without it, and whoever has the link can read it.",
    include: "Share it with the password",
  },
  included: {
    title: "What the reader gets",
    run: "This run, paused at {{time}}, with its knobs, seed {{seed}} and the panels on show.",
    acts_one: "Also one change made on the way, such as a knob or a fault.",
    acts_other: "Also {{n}} changes made on the way, such as knobs and faults.",
    setup: "The scenario with its knobs, seed and panels. Nothing that you typed or broke.",
    lesson: "The lesson, at step {{step}}. None of your progress.",
    ownLesson: "The lesson’s whole text, with its answers and notes, at step {{step}}.",
    files_one:
      "The files that the sandbox started from ({{size}}): its settings, and one key with its value.",
    files_other:
      "The files that the sandbox started from ({{size}}): its settings, and {{n}} keys with their values.",
    history: "Their append-only log may still hold values that were later changed or deleted.",
    noCommands: "No typed commands.",
    commands_one: "The one command that was typed, in full:",
    commands_other: "All {{n}} commands that were typed, in full:",
  },
  arrival: {
    replaying: "Replaying the shared run…",
    same: "Opened at {{time}}, exactly as the sender saw it.",
    differs:
      "This version of the lab replayed the same inputs to {{time}}, but the outcome differs from the sender’s.",
    stopped: "The replay was stopped before it reached the shared moment, at {{time}}.",
    failed: "This version of the lab cannot replay the run: {{failure}}",
    digest: "digest {{digest}}",
    digests: "digest {{digest}}, sent as {{sent}}",
    again: "Back to that moment",
  },
  copy: {
    title: "A copy of the sender’s sandbox",
    about:
      "Type, play on or drag the timeline back. Your own sandbox is untouched, and this copy is not saved.",
  },
  open: {
    title: "Open a shared run",
    about: "It opens paused, where its sender was. Your own sandbox stays as it is.",
    file: "Choose a .moment file, or drop it here",
    paste: "Or paste a link, even one that came broken over several lines",
    submit: "Open",
  },
  faults: {
    link: {
      empty: "This link holds nothing. Its end was probably lost on the way: ask for it again.",
      foreign: "This is not a link that Redis Lab’s Share button made.",
      newer: "This link was made by a newer Redis Lab. Open it there, or update this one.",
      cut: "This link has been cut short, as chat apps do to long ones. Copy all of it, or ask for it as a file.",
      damaged: "This link was damaged on the way. Ask for it again, or for a file.",
      tooLarge: "This link holds more than a link may. Ask for it as a file.",
    },
    file: {
      empty: "{{file}} is empty.",
      foreign:
        "{{file}} is not a file that Redis Lab’s Share button made, or it has been saved again in another encoding. A dump.rdb or an AOF opens in the sandbox.",
      newer: "{{file}} was made by a newer Redis Lab. Open it there, or update this one.",
      cut: "{{file}} has been cut short. Download it again.",
      damaged: "{{file}} is damaged. Ask for it again.",
      tooLarge:
        "{{file}} is too large: the limit is {{packed}} MB, and {{expanded}} MB when unpacked.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    share: typeof share;
  }
}
