import { defineCommands } from "../definition";
import { dumpCommands } from "./dump";
import { expiryCommands } from "./expiry";
import { keyCommands } from "./keys";
import { listingCommands } from "./listing";
import { migrateCommands } from "./migrate";
import { objectCommands } from "./object";
import { sortCommands } from "./sort";
import { transferCommands } from "./transfer";

export const genericCommands = defineCommands("generic", [
  ...keyCommands,
  ...listingCommands,
  ...expiryCommands,
  ...transferCommands,
  ...dumpCommands,
  ...migrateCommands,
  ...objectCommands,
  ...sortCommands,
]);
