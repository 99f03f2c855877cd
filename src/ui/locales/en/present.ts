export const present = {
  controls: "Presenter’s controls",
  back: "Go back (Page Up)",
  forward: "Show the next thing (Page Down or Space)",
  blank: "Blank the screen (.)",
  unblank: "Show the screen again",
  keepConsole: "Keep the console",
  notes: "Speaker notes",
  noNotes: "This page has no notes.",
  blocked: "The browser blocked the window. Allow pop-ups for this site.",
  fullScreen: "Full screen",
  end: "Stop presenting",
  maximise: "Maximise",
  restore: "Restore the layout",
  savePicture: "Save as PNG",
  unsaved: "The picture could not be made. Try again.",
  answer: "Answer:",
  nextUp: "Next: {{title}}",
};

declare module "i18next" {
  interface Catalogues {
    present: typeof present;
  }
}
