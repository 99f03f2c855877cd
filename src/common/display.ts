import { type Bytes, toBytes, toText } from "./bytes";
import { escapeByte } from "./quoting";

const NOT_PRINTABLE_ASCII = /[^ -~]/g;
const TAIL = "[\\x80-\\xbf]";
/** The well-formed sequences of more than one byte. Unicode, table 3-7. */
const UTF8_SEQUENCE = [
  `[\\xc2-\\xdf]${TAIL}`,
  `(?:\\xe0[\\xa0-\\xbf]|\\xed[\\x80-\\x9f]|[\\xe1-\\xec\\xee\\xef]${TAIL})${TAIL}`,
  `(?:\\xf0[\\x90-\\xbf]|\\xf4[\\x80-\\x8f]|[\\xf1-\\xf3]${TAIL})${TAIL}${TAIL}`,
].join("|");
const TEXT_OR_STRAY_BYTE = new RegExp(`((?:${UTF8_SEQUENCE}){1,1024})|[^ -~]`, "g");
/** Controls and invisible formatting, but for the joiners and tags that emoji and scripts need. */
const UNSEEN = /(?![\u200c-\u200d]|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/**
 * Data as text that is safe to draw, without quotes around it. Control, invisible and malformed
 * bytes are spelled as redis-cli spells them; with `escape`, so is everything outside ASCII.
 */
export function displayBytes(bytes: Bytes, escape: boolean): string {
  return displayMessage(bytes.replaceAll("\\", "\\\\"), escape);
}

/** In double quotes. Typed back into a console, it gives the same bytes. */
export function displayQuoted(bytes: Bytes, escape: boolean): string {
  return `"${displayBytes(bytes, escape).replaceAll('"', '\\"')}"`;
}

/** For a server's own sentences, whose backslashes stand for themselves. */
export function displayMessage(bytes: Bytes, escape: boolean): string {
  if (escape) return bytes.replace(NOT_PRINTABLE_ASCII, escapeByte);
  return bytes.replace(TEXT_OR_STRAY_BYTE, (stray, text: Bytes | undefined) =>
    text === undefined ? escapeByte(stray) : revealUnseen(toText(text)),
  );
}

/** Spells out the characters of a text that would be invisible or would act on a terminal. */
export function revealUnseen(text: string): string {
  return text.replace(UNSEEN, (unseen) => toBytes(unseen).replace(NOT_PRINTABLE_ASCII, escapeByte));
}
