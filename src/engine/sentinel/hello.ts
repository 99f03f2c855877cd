// Nobody lists the Sentinels. They meet on a channel of the servers that they all watch.
import type { Bytes } from "../../common/bytes";
import { isArrayReply, isErrorReply } from "../../common/resp/reply";
import { type Address, sameAddress } from "./address";
import type { Channel } from "./channel";
import { Colleague, type DataNode, type Instance, type Master } from "./instances";
import type { Sentinel } from "./sentinel";
import { wholeNumber } from "./settings";

export const HELLO_CHANNEL = "__sentinel__:hello";
const HELLO_FIELDS = 8;

/** "Here I am, and this is the master as of that epoch." Redis: sentinelSendHello. */
export function sendHello(sentinel: Sentinel, instance: Instance): void {
  const { settings, server } = sentinel;
  const { name, currentAddress, configEpoch } = instance.master;
  const ip = settings["announce-ip"] || instance.commands?.localIp;
  if (!ip) return;
  const fields = [
    ...[ip, settings["announce-port"] || server.config.port, sentinel.id, sentinel.currentEpoch],
    ...[name, sentinel.hostOf(currentAddress), currentAddress.port, configEpoch],
  ];
  instance.send([["PUBLISH", HELLO_CHANNEL, fields.join(",")]], (answer) => {
    if (!isErrorReply(answer)) instance.helloSentMs = sentinel.nowMs;
  });
}

export function listenForHellos(sentinel: Sentinel, node: DataNode, channel: Channel): void {
  node.send([["SUBSCRIBE", HELLO_CHANNEL]], undefined, channel);
  channel.onMessage = (message): void => {
    const hello = isArrayReply(message) && message[0] === "message" && message[2];
    if (typeof hello === "string") hearHello(sentinel, hello);
  };
}

/** This is also how the result of a failover spreads. Redis: sentinelProcessHelloMessage. */
export function hearHello(sentinel: Sentinel, hello: Bytes): void {
  const fields = hello.split(",", HELLO_FIELDS + 1);
  if (fields.length !== HELLO_FIELDS) return;
  const [host, port, id, epoch, name, masterHost, masterPort, masterEpoch] = fields;
  const master = sentinel.masters.get(name);
  const from = { host, port: Number(port) };
  const claimed = { host: masterHost, port: Number(masterPort) };
  if (!master || id === sentinel.id || !sentinel.accepts(from)) return;

  const known = master.colleagues.get(id);
  const sender =
    known && sameAddress(known.address, from) ? known : meet(sentinel, master, id, from);
  sender.helloHeardMs = sentinel.nowMs;
  sentinel.noteEpoch(wholeNumber(epoch) ?? 0);

  const configEpoch = wholeNumber(masterEpoch) ?? 0;
  if (configEpoch <= master.configEpoch || !sentinel.accepts(claimed)) return;
  master.configEpoch = configEpoch;
  if (sameAddress(claimed, master.address)) return;
  sentinel.emit("warning", "+config-update-from", sender);
  sentinel.switchTo(master, claimed);
}

/** One Sentinel must never count twice, whether its address has changed or its id. */
function meet(sentinel: Sentinel, master: Master, id: Bytes, address: Address): Colleague {
  const moved = master.dismiss(id);
  const former = [...master.colleagues.values()].find((each) => sameAddress(each.address, address));
  if (moved) {
    const where = ["ip", address.host, "port", address.port, "for", id];
    sentinel.emit("notice", "+sentinel-address-switch", master, ...where);
  } else if (former) {
    sentinel.emit("notice", "+sentinel-invalid-addr", former);
    for (const each of sentinel.masters.values()) each.dismiss(former.name);
  }
  const colleague = new Colleague(master, id, address, sentinel.nowMs);
  master.colleagues.set(id, colleague);
  if (!moved) sentinel.emit("notice", "+sentinel", colleague);
  sentinel.save();
  return colleague;
}
