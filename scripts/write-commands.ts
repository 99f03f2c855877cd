import { writeFileSync } from "node:fs";
import { commandReference, REFERENCE_FILE } from "./command-reference";

writeFileSync(REFERENCE_FILE, commandReference());
