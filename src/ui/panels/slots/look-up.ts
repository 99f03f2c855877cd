import type { Holder, SlotsView } from "../../../lab/views/slots";
import { nodeColour } from "../../kit/node-colours";

const MOST_COUNTED = 255;

export function ownerOf({ masters, owners }: SlotsView, slot: number): Holder | undefined {
  return masters.find(({ mark }) => mark === owners.charCodeAt(slot));
}

export function keysIn({ keys }: SlotsView, slot: number): string {
  const count = keys.charCodeAt(slot);
  return count < MOST_COUNTED ? `${count}` : `${count}+`;
}

export function colourOf({ masters }: SlotsView, name: string): string {
  const master = masters.find((it) => it.name === name);
  return master ? nodeColour(master.mark - 1) : "var(--waiting)";
}
