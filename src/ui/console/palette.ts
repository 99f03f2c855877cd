import type { Role } from "./client/spans";

/** Each reads at 4.5:1 or better on the console, which is dark in both colour schemes. */
export const COLOURS: Readonly<Record<Role, string>> = {
  prompt: "#a19c90",
  typed: "#ffffff",
  hint: "#8f8a7e",
  chosen: "#ffb27a",
  index: "#a19c90",
  status: "#6fd9b4",
  error: "#ff9a8f",
  number: "#f3cb7d",
  nil: "#a19c90",
  bulk: "#ece9e1",
  text: "#ece9e1",
  label: "#62b4ec",
  note: "#a9d3f2",
};
