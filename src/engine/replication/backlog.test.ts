import fc from "fast-check";
import { expect, test } from "vitest";
import { Backlog, BLOCK_BYTES } from "./backlog";

test("a backlog gives back every byte after any offset that it still reaches", () => {
  const step = fc.record({ size: fc.nat(3 * BLOCK_BYTES), keep: fc.nat(4 * BLOCK_BYTES) });
  fc.assert(
    fc.property(fc.nat(), fc.array(step, { maxLength: 12 }), (first, steps) => {
      const backlog = new Backlog(first);
      let stream = "";
      for (const [at, { size, keep }] of steps.entries()) {
        const bytes = "".padEnd(size, `${at}abcdef`);
        stream += bytes;
        backlog.append(bytes);
        const from = Math.max(backlog.start, backlog.end - keep);
        backlog.trim(from);
        let read = "";
        while (from + read.length < backlog.end) read += backlog.read(from + read.length);
        expect(read).toBe(stream.slice(from - first));
        expect(backlog.length).toBeLessThan(read.length + BLOCK_BYTES);
      }
    }),
  );
});
