import { expect, test } from "vitest";
import { encodeReply } from "../../../common/resp/encode";
import type { Reply } from "../../../common/resp/reply";
import { TAB_LIMITS } from "../../limits";
import { processCommand } from "../../server/dispatch";
import { Server } from "../../server/server";
import { StillHost } from "../../still-host";

const REPLY_BYTES = 20_000;
const LENGTH = 3000;

test.each(["127", "-9223372036854775808", "x".repeat(100)])(
  "a pop of too many copies of %s is refused, and removes nothing",
  (element) => {
    const host = new StillHost(1, 0, { ...TAB_LIMITS, replyBytes: REPLY_BYTES });
    const client = new Server(host).createClient({ send: () => undefined });
    const call = (...argv: string[]) => encodeReply(processCommand(client, argv) as Reply, 2);
    call("RPUSH", "q", ...Array<string>(LENGTH).fill(element));
    const fitting = Math.floor(REPLY_BYTES / encodeReply(element, 2).length);

    const refusal = /^-ERR Redis Lab limit: a reply/;
    expect(call("LRANGE", "q", "0", "-1")).toMatch(refusal);
    expect(call("RPOP", "q", `${fitting + 1}`)).toMatch(refusal);
    expect(call("BLMPOP", "0", "1", "q", "LEFT", "COUNT", `${LENGTH}`)).toMatch(refusal);
    expect(call("LLEN", "q")).toBe(`:${LENGTH}\r\n`);
    expect(call("RPOP", "q", `${fitting - 5}`)).toMatch(`*${fitting - 5}\r\n`);
  },
);
