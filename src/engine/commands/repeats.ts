import { CommandError } from "./errors";

/**
 * Naming one key again and again makes a short command read far more than all the data. The repeats
 * may add `most` to its work, or double it.
 */
export function limitRepeats(
  inputs: readonly ({ readonly length: number } | undefined)[],
  most: number,
  unit: "bytes" | "elements",
): void {
  const total = totalLength(inputs);
  if (total <= most) return;
  const once = totalLength([...new Set(inputs)]);
  if (total - once <= Math.max(most, once)) return;
  throw new CommandError(
    `ERR Redis Lab limit: a command that repeats a key may read at most ${most} ${unit} again`,
  );
}

function totalLength(inputs: Parameters<typeof limitRepeats>[0]): number {
  return inputs.reduce((sum, input) => sum + (input?.length ?? 0), 0);
}
