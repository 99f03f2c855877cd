import { expose } from "comlink";
import { Lab } from "../lab/lab";

// Date.now, because performance.now stands still while a laptop sleeps.
expose(new Lab(Date.now));
