import type { Bytes } from "../../common/bytes";
import { displayBytes } from "../../common/display";
import { decodeMessage, messageLength } from "../../engine/cluster/bus/codec";
import { describeBusMessages } from "../../engine/cluster/bus/describe";
import { type Body, failureIn, type MessageType, roleIn } from "../../engine/cluster/bus/message";
import { SlotSet } from "../../engine/cluster/slot-set";
import type { Line, Reader } from "./topology-messages";
import { nameOfId } from "./topology-news";

const ROUTINE: readonly MessageType[] = ["ping", "pong", "publish", "publishshard"];
const SHOWN_BYTES = 160;
const SHOWN_RANGES = 8;

/** The cluster's binary bus, read by the same decoder that the nodes use. */
export const busReader: Reader = {
  label({ head }) {
    const type = describeBusMessages(head).at(0)?.type;
    if (!type) return { text: "", notable: false };
    return { text: type.toUpperCase(), notable: !ROUTINE.includes(type), error: type === "fail" };
  },

  read({ head }, network) {
    const whole = describeBusMessages(head).length > 0;
    const message = whole ? decodeMessage(head.slice(0, messageLength(head))) : undefined;
    if (!message) return [{ value: displayBytes(head.slice(0, SHOWN_BYTES), true) }];
    const { header, body } = message;
    const nameOf = (id: Bytes): string => nameOfId(network, id);
    const role = header.masterId ? `replica of ${nameOf(header.masterId)}` : "master";
    return [
      { name: "type", value: body.type.toUpperCase() },
      { name: "sender", value: `${nameOf(header.senderId)}, ${role}` },
      ...readBody(body, nameOf),
      { name: "currentEpoch", value: `${header.currentEpoch}` },
      { name: "configEpoch", value: `${header.configEpoch}` },
      { name: "slots", value: spellSlots(header.slots) },
      { name: "offset", value: `${header.offset}` },
      { name: "state", value: header.clusterOk ? "ok" : "fail" },
    ];
  },
};

function readBody(body: Body, nameOf: (id: Bytes) => string): Line[] {
  if ("gossip" in body) {
    return body.gossip.map(({ id, flags }) => ({
      name: "gossip",
      value: [nameOf(id), roleIn(flags), failureIn(flags)?.toUpperCase()].join(" ").trim(),
    }));
  }
  if ("channel" in body) {
    const shown = (bytes: Bytes): string => displayBytes(bytes.slice(0, SHOWN_BYTES), false);
    return [
      { name: "channel", value: shown(body.channel) },
      { name: "message", value: shown(body.text) },
    ];
  }
  if (!("nodeId" in body)) return [];
  const claim = body.type === "update" ? ` ${spellSlots(body.slots)} (${body.configEpoch})` : "";
  return [{ name: "about", value: nameOf(body.nodeId) + claim }];
}

function spellSlots(bitmap: Bytes): string {
  const { ranges } = SlotSet.fromBitmap(bitmap);
  const shown = ranges.slice(0, SHOWN_RANGES).map((range) => [...new Set(range)].join("-"));
  return [...shown, ...(ranges.length > SHOWN_RANGES ? ["…"] : [])].join(" ") || "-";
}
