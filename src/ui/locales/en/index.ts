import { shell } from "./shell";
import { scenarios } from "./scenarios";
import { console } from "./console";
import { keys } from "./keys";
import { loop } from "./loop";
import { storage } from "./storage";
import { threads } from "./threads";
import { throughput } from "./throughput";

export const en = { shell, scenarios, console, keys, loop, storage, threads, throughput };
