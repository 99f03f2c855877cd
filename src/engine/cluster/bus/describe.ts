import type { Bytes } from "../../../common/bytes";
import { decodeMessage, messageLength } from "./codec";
import { MalformedMessage } from "./fields";
import { failureIn, type Message, type MessageType } from "./message";

/** A message as a picture labels it. */
export interface MessageSummary {
  readonly type: MessageType;
  readonly epoch: number;
  /** The ids of the nodes that it calls failed or suspects, or whose claim it passes on. */
  readonly about: readonly Bytes[];
}

/** The whole messages at the start of one write to a bus link. Empty for a piece of one. */
export function describeBusMessages(bytes: Bytes): MessageSummary[] {
  const summaries: MessageSummary[] = [];
  try {
    for (let start = 0; start < bytes.length;) {
      const end = start + messageLength(bytes, start);
      const message = decodeMessage(bytes.slice(start, end));
      if (message) summaries.push(summarise(message));
      start = end;
    }
  } catch (thrown) {
    if (!(thrown instanceof MalformedMessage)) throw thrown;
  }
  return summaries;
}

function summarise({ header, body }: Message): MessageSummary {
  const suspects = "gossip" in body ? body.gossip.filter(({ flags }) => failureIn(flags)) : [];
  const about = "nodeId" in body ? [body.nodeId] : suspects.map(({ id }) => id);
  return { type: body.type, epoch: header.currentEpoch, about };
}
