/** An IPv6 address goes in brackets, since it has colons of its own. */
export function joinHostAndPort(host: string, port: number): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

/** The first part of a socket's "ip:port". */
export function ipOf(socketAddress: string): string {
  return socketAddress.replace(/^\[|\]?:\d+$/g, "");
}
