/**
 * A difference can look each member of the first set up in all the others, or copy the first and
 * strike out the others' members. Looking up stops at the first hit and writes less, so its work
 * counts half. Redis: sunionDiffGenericCommand, t_set.c, and zsetChooseDiffAlgorithm, t_zset.c.
 */
export function lookingUpIsCheaper(operands: readonly { readonly length: number }[]): boolean {
  const lookups = operands[0].length * operands.length;
  return Math.floor(lookups / 2) <= operands.reduce((sum, { length }) => sum + length, 0);
}
