import { compareCommands, compareGenerated } from "../support/compare";
import { bitmapSteps } from "./bitmap-steps";

compareGenerated("bitmaps", { events: true, seeds: 2, length: 1500 }, bitmapSteps);

compareCommands("large bitmaps", [
  ...["SETBIT a 9000001 1", "SETBIT a 77 1", "BITOP NOT b a", "SETBIT a 20000000 0"],
  ...["BITCOUNT a", "BITCOUNT b", "BITCOUNT b 78 -13 BIT", "BITPOS a 1 10", "BITPOS b 0 10"],
  ...["BITOP XOR c a b", "BITCOUNT c", "BITPOS c 0", "GETBIT a 4294967295", "DEBUG DIGEST"],
  ...["BITFIELD_RO a GET i64 4294967295", "MEMORY USAGE a", "MEMORY USAGE c"],
]);

compareCommands("BITFIELD's use of its key depends on its operations", [
  "COMMAND GETKEYSANDFLAGS BITFIELD k GET u8 0 OVERFLOW SAT",
  "COMMAND GETKEYSANDFLAGS BITFIELD k GET u8 0 SET u8 0 1",
  "COMMAND GETKEYSANDFLAGS BITFIELD k GET u8",
]);
