import type { Bytes } from "../../../common/bytes";
import { byteOf } from "../../structures/bits";
import { integer } from "../arguments";
import { CommandError } from "../errors";

const BAD_OFFSET = "ERR bit offset is not an integer or out of range";

/** Given a field's width, "#3" means three such fields in. Redis: getBitOffsetFromArgument. */
export function bitOffset(argument: Bytes, maxBytes: number, width?: number): number {
  const offset =
    width !== undefined && argument.startsWith("#")
      ? integer(argument.slice(1), BAD_OFFSET) * width
      : integer(argument, BAD_OFFSET);
  if (offset < 0 || byteOf(offset) >= maxBytes) {
    throw new CommandError(BAD_OFFSET);
  }
  return offset;
}
