export const course = {
  minutes: "{{minutes}} min",
  begin: "Begin: {{title}}",
  continue: "Continue: {{title}}",
  toLesson: "Take the lesson · {{minutes}} min",
  unloaded: "The lab could not set this up. {{failure}}",
  home: {
    title: "Redis from the inside",
    headline: "See inside a running Redis",
    lead: "A working Redis engine runs in this page, and every picture is drawn from its state. Type into it, slow it to microseconds, break it, and rewind.",
    start: "Start the five-minute lesson",
    live: "Running in your browser now",
    takeOver: "Take the controls",
    exhibits: { threads: "I/O threads", avalanche: "Cache avalanche", failover: "Failover" },
    doors: {
      course: {
        title: "Follow the course",
        about:
          "From GET and SET to the questions that interviewers ask. You predict, the engine answers, and each lesson ends with a challenge.",
      },
      scenarios: {
        title: "Run an experiment",
        about:
          "Cut the power during a save, expire a hot key, split a cluster. Turn the knobs, and compare two cures on the same traffic.",
      },
      sandbox: {
        title: "Use a server of your own",
        about:
          "A console with nothing to install: one server, replicas, Sentinel or Cluster. Your data stays in this browser.",
      },
    },
    download: "Download the lab as one file",
    stored: "This browser has stored the whole lab: it works with no network.",
    independent:
      "The engine follows Redis 7.0.15. Times are modelled. Redis Lab is independent of Redis Ltd.",
  },
  gallery: {
    title: "Scenarios",
    lead: "Each scenario puts a server under a workload and lets you slow it down, rewind it and interfere. Nothing is scripted: what you see is what the engine does.",
    topics: "Topics",
    all: "All",
    variants: "Variants",
  },
  map: {
    title: "Course",
    lead: "All you need to know is GET and SET. Take everything in order, or choose a track.",
    tracks: "Tracks",
    size_one: "{{count}} lesson · {{minutes}} min",
    size_other: "{{count}} lessons · {{minutes}} min",
    doneOf: "{{done}} of {{total}} done, {{left}} min to go",
    seen: "{{seen}} of {{total}} steps",
    challengeLeft: "Challenge left",
    done: "Done",
    after: "Builds on",
    search: "Search lessons, interview questions, scenarios and terms",
    doors: {
      glossary: "Glossary",
      editor: "Write or open your own lesson",
      class: "Mark a class’s progress files",
    },
  },
  tracks: {
    all: "Everything",
    interview: "Interview in three hours",
    applications: "Building applications",
    operations: "Running in production",
    internals: "Under the hood",
  },
  chapters: {
    basics: "Getting started",
    "event-loop": "The event loop",
    inside: "Inside one server",
    persistence: "Persistence",
    application: "Redis in an application",
    servers: "Many servers",
    final: "All together",
  },
  lesson: {
    unknown: "There is no lesson named “{{id}}”.",
    mistake: "This lesson has a mistake on line {{line}}. {{message}}",
    restart: "Restart step",
    client: "client {{number}}",
    arrived: "See what has arrived",
    runAll: "Run all {{total}} in order",
    reveal: "Reveal",
    predict: "Predict",
    right: "Right.",
    wrong: "Not quite.",
    rightChoice: "the right answer",
    wrongChoice: "a wrong answer",
    interview: "Answer aloud, then open to compare",
    proof: "Show the proof, from step {{step}}",
  },
  challenge: {
    check: "Check my answer",
    return: "Return to the challenge",
    checking: "Playing your answer again…",
    failure: "Your answer could not be checked. {{failure}}",
    passed: "Solved.",
    notYet: "Not yet.",
    found: "Found:",
    hint: "Hint ({{left}} left)",
    solution: "Show solution",
    playSolution: "Run the solution",
    comma: ", ",
    means: {
      commands: "commands",
      variant: "another variant",
      faults: "faults",
      cues: "the panel’s buttons",
      order: "the order of moves",
      seed: "another seed",
      scenario: "another scenario",
    },
    refusals: {
      forbidden:
        "This one is to be solved without: {{names}}. Restart the step and try another way.",
      late: "What you did after the run had ended does not count. Restart the step and act earlier.",
      damaged: "This answer cannot be played again. Restart the step.",
      tooLarge: "This answer is too long to check. Restart the step and use fewer commands.",
      tooSlow: "This answer takes too long to play again. Restart the step and try a lighter way.",
    },
  },
  ending: {
    label: "After this lesson",
    done: "Lesson complete.",
    unseen: "You have opened {{seen}} of this lesson’s {{total}} steps.",
    unsolved: "Solve the challenge to complete this lesson.",
    next: "Next lesson: {{title}}",
    scenario: "Explore this scenario freely",
    sandbox: "Try things in the sandbox",
    map: "Back to the course map",
  },
  progress: {
    title: "Your progress",
    name: "Your name, if you hand the file in",
    export: "Export",
    import: "Import",
    erase: "Erase",
    confirmErase:
      "Erase your name and all progress from this browser? Only a file that you have exported can bring them back.",
    kept: "It is kept in this browser alone. The file has your name, steps, predictions and challenge answers; importing one adds to what is here.",
    notKept:
      "This browser is not letting the lab store anything. Export your progress before you close the page.",
    merged_one: "Merged the work on {{count}} lesson from “{{file}}”.",
    merged_other: "Merged the work on {{count}} lessons from “{{file}}”.",
    where: "The first fault is at “{{where}}”.",
    unchanged: "Your progress is unchanged.",
    faults: {
      empty: "“{{file}}” is empty.",
      tooLarge: "“{{file}}” is over the limit of {{limit}} MB.",
      unreadable: "“{{file}}” cannot be read as UTF-8 text. Choose the file as it was exported.",
      foreign: "“{{file}}” is not a Redis Lab progress file.",
      newer: "“{{file}}” was made by a newer Redis Lab. Open it there, or update this one.",
      damaged: "“{{file}}” is damaged or cut short. Export it again.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    course: typeof course;
  }
}
