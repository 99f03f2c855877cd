import { expose } from "comlink";
import { Lab } from "../lab/lab";
import { BrowserStore } from "./storage/browser-store";

// Date.now, because performance.now stands still while a laptop sleeps.
expose(new Lab(Date.now, (sandbox) => new BrowserStore(sandbox)));
