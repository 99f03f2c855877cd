export const embed = {
  reset: "Reset",
  open: "Open in Redis Lab",
  trouble: "This figure cannot be shown",
  bad: '“{{name}}” cannot be “{{value}}”. It is written like this: {{name}}="{{example}}".',
  outOfRange: '“{{name}}” cannot be “{{value}}”. It takes {{range}}, as in {{name}}="{{example}}".',
  misspelt: "There is no “{{name}}”. Did you mean “{{meant}}”?",
  notTranscript:
    "“{{name}}” takes no commands. They go between the element’s tags, or after “transcript=” in an iframe’s address.",
  conflict: "“{{name}}” and “{{other}}” cannot be used together.",
  stepAlone: "“step” needs a “lesson”.",
  disagrees:
    "Another figure has set up the world “{{world}}” differently. Leave out “{{name}}” here.",
  noChoice: "“{{name}}” cannot be “{{value}}”: there are none to choose from here.",
  range: "“{{name}}” must be in the range {{allowed}}, but is “{{value}}”.",
  endless: "“moment” cannot be “end”: a sandbox runs without end.",
  tooLate: "“moment” is after the end of this run. Give an earlier time, or “end”.",
  quotes: "The quotation marks in this command do not pair up: {{command}}",
  setUpFailed: "The set-up failed at “{{command}}”: {{reply}}",
  stopped: "The server is not running.",
  noWorker:
    "The engine could not start. Check the connection, and that the page’s content security policy allows the lab’s worker.",
  queued: "The console is blocked. The command will run when it is free.",
  replaced: "The figure was reset before this was done.",
  removed: "The figure was removed before this was done.",
  noSite: "The “lab” attribute must give the address of the full lab.",
  tooLarge: "This run is too large for a link.",
};

declare module "i18next" {
  interface Catalogues {
    embed: typeof embed;
  }
}
