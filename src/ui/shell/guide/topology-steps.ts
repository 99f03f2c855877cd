import { BODY, command, invite, NOTE, type Step, step, THEN, TRY } from "./blocks";

const kill = (node: string): ReturnType<typeof invite> =>
  invite("kill", {
    primary: true,
    go: { panel: "topology" },
    act: [{ type: "fault", fault: { kind: "kill", node } }],
  });

/** The guides of the sandboxes that have several nodes. */
export const topologySteps: Readonly<Record<string, readonly Step[]>> = {
  "sandbox-replicas": [
    step(
      "copies",
      BODY,
      command("CONNECT n1\nSET tea oolong"),
      THEN,
      command("CONNECT n2\nGET tea\nSET tea green"),
      NOTE,
    ),
    step(
      "lag",
      BODY,
      invite("cut", {
        primary: true,
        go: { panel: "replication" },
        act: [{ type: "fault", fault: { kind: "partition", a: ["n3"] } }],
      }),
      command("CONNECT n1\nINCR cups\nWAIT 2 1000"),
      THEN,
      invite("heal", { act: [{ type: "fault", fault: { kind: "heal" } }] }),
      TRY,
    ),
    step(
      "promotion",
      BODY,
      kill("n1"),
      THEN,
      command("CONNECT n2\nREPLICAOF NO ONE\nCONNECT n3\nREPLICAOF 10.0.0.2 6379"),
      TRY,
    ),
  ],
  "sandbox-sentinel": [
    step(
      "watching",
      BODY,
      command("CONNECT s1\nSENTINEL GET-MASTER-ADDR-BY-NAME mymaster"),
      THEN,
      command("CONNECT n1\nSET tea oolong"),
      NOTE,
    ),
    step(
      "failover",
      BODY,
      command("CONNECT s1\nPSUBSCRIBE *"),
      kill("n1"),
      THEN,
      invite("log", { go: { panel: "log", node: "s1" } }),
      TRY,
    ),
    step("majority", BODY, command("CONNECT s1\nSENTINEL CKQUORUM mymaster"), TRY),
  ],
  "sandbox-cluster": [
    step(
      "slots",
      BODY,
      command("SET tea oolong\nSET cake lemon\nSET jam plum\nSET milk oat"),
      THEN,
      NOTE,
    ),
    step(
      "tags",
      BODY,
      command("MGET tea cake"),
      THEN,
      command("MSET {ada}:tea oolong {ada}:cake lemon"),
      TRY,
    ),
    step("failover", BODY, kill("n1"), THEN, command("CONNECT n2\nCLUSTER NODES"), TRY),
  ],
};
