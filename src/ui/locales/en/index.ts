import { shell } from "./shell";
import { scenarios } from "./scenarios";
import { console } from "./console";
import { keys } from "./keys";
import { loop } from "./loop";
import { threads } from "./threads";
import { throughput } from "./throughput";

export const en = { shell, scenarios, console, keys, loop, threads, throughput };
