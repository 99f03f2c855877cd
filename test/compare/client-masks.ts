import { isTagged, type Reply } from "../../src/common/resp/reply";
import { masked } from "../support/compare";

/** Ids, ages and the sizes of C buffers differ between any two servers. */
export function maskClientLines(text: string) {
  return text.replace(/\b(id|fd|age|idle|qbuf|qbuf-free|rbs|rbp|obl|oll|omem|tot-mem)=\d+/g, "$1");
}

export function clientLines(command: string) {
  const text = (value: Reply) => (isTagged(value) && "text" in value ? value.text : String(value));
  return masked(command, (value) => maskClientLines(text(value)));
}

export function hello(command: string) {
  return masked(command, (value) => JSON.stringify(value).replace(/"id",\d+/, ""));
}
