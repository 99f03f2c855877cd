/** Mid tones that hold on both schemes, as fills and never as text. Red is left for what is wrong. */
const COLOURS = [
  [0, 125, 197],
  [230, 159, 0],
  [0, 168, 120],
  [150, 90, 210],
  [86, 190, 233],
  [214, 121, 177],
  [150, 170, 40],
  [150, 105, 70],
  [110, 125, 150],
  [0, 120, 125],
] as const;

/** Red, green and blue, for the node at a place in the network's list. */
export function nodeChannels(index: number): readonly [number, number, number] {
  return COLOURS[index % COLOURS.length];
}

export function nodeColour(index: number): string {
  return `rgb(${nodeChannels(index).join(" ")})`;
}
