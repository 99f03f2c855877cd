// What the page needs at once. Every other catalogue loads when it is first used.
import { console } from "./console";
import { files } from "./files";
import { keys } from "./keys";
import { sandbox } from "./sandbox";
import { shell } from "./shell";
import { storage } from "./storage";

export const en = { console, files, keys, sandbox, shell, storage };
