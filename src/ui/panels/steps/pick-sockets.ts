import type { SocketsView, SocketView } from "../../../lab/views/sockets";

/** The clients for `room` places, in id order. When some are left out, one place is kept to say so. */
export function pickSockets(
  { shown, total }: SocketsView,
  room: number,
): { readonly picked: readonly SocketView[]; readonly hidden: number } {
  const picked = shown.slice(0, total > room ? Math.max(1, room - 1) : room);
  return { picked: picked.sort((a, b) => a.client - b.client), hidden: total - picked.length };
}
