import { shell } from "./shell";
import { scenarios } from "./scenarios";
import { console } from "./console";
import { files } from "./files";
import { keys } from "./keys";
import { loop } from "./loop";
import { storage } from "./storage";
import { persistence } from "./persistence";
import { threads } from "./threads";
import { throughput } from "./throughput";

export const en = {
  shell,
  scenarios,
  console,
  files,
  keys,
  loop,
  persistence,
  storage,
  threads,
  throughput,
};
