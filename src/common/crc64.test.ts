import fc from "fast-check";
import { expect, test } from "vitest";
import { crc64 } from "./crc64";

test("gives the check value of CRC-64/REDIS", () => {
  expect(Buffer.from(crc64([Buffer.from("123456789")])).readBigUInt64LE()).toBe(
    0xe9c6d914c4b8d9can,
  );
});

test("does not depend on where the chunks end", () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 40 })), (chunks) => {
      expect(crc64(chunks)).toEqual(crc64([Buffer.concat(chunks)]));
    }),
  );
});
