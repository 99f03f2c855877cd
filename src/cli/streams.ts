import type { Socket as Stream } from "node:net";
import { joinHostAndPort } from "../common/host-and-port";
import type { Socket, Transport } from "../engine/loop/sockets";
import { codeOf } from "./failure";

/** As strerror words them, since they go to the log. */
const REASONS = new Map([
  ["ECONNREFUSED", "Connection refused"],
  ["ECONNRESET", "Connection reset by peer"],
  ["ETIMEDOUT", "Connection timed out"],
  ["EPIPE", "Broken pipe"],
]);

/** `path` is that of a Unix socket. */
export function transportOf(stream: Stream, path?: string): Transport {
  const transport = {
    peerAddress: "",
    localAddress: "",
    send: (bytes: string) => stream.write(bytes, "latin1"),
    close: () => stream.destroySoon(),
  };
  // Node knows the addresses only while the stream is connected.
  const noteAddresses = (): void => {
    transport.peerAddress = formatAddress(path ?? stream.remoteAddress, stream.remotePort);
    transport.localAddress = formatAddress(path ?? stream.localAddress, stream.localPort);
  };
  noteAddresses();
  stream.prependOnceListener("connect", noteAddresses);
  return transport;
}

/** Input needs no pausing: the engine takes all that has arrived before Node reads again. */
export function feed(socket: Socket, stream: Stream): void {
  stream.on("data", (chunk) => socket.deliver(chunk.toString("latin1")));
  stream.on("drain", () => socket.drained());
  stream.on("error", (error) => socket.hangUp(REASONS.get(codeOf(error)) ?? error.message));
  for (const ending of ["end", "close"]) stream.on(ending, () => socket.hangUp());
}

/** Node does not always know both parts. */
export function formatAddress(host = "?", port = 0): string {
  return joinHostAndPort(host, port);
}
