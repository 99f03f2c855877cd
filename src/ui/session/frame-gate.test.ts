import { expect, test } from "vitest";
import { FrameGate } from "./frame-gate";

const frameAt = (now) => ({ transport: { now }, worlds: [{ iteration: now }] });

test("a single command's picture is shown at once", () => {
  const gate = new FrameGate();
  gate.pass(frameAt(0), true);
  gate.noteCommand();
  expect(gate.pass(frameAt(1), false)).toEqual(frameAt(1));
});

test("a flood of commands gets few pictures, the true time, and its last picture", () => {
  const gate = new FrameGate();
  const pictures = new Set();
  for (let now = 0; now < 100; now++) {
    gate.release();
    gate.noteCommand();
    const { transport, worlds } = gate.pass(frameAt(now), false);
    expect(transport.now).toBe(now);
    pictures.add(worlds);
  }
  expect(pictures.size).toBe(9);
  expect(gate.release() ?? gate.release()).toEqual(frameAt(99));
});
