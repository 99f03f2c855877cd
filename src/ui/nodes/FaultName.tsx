import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Fault } from "../../sim/network/faults";

export default function FaultName({ fault }: { readonly fault: Fault }): ReactNode {
  const { t } = useTranslation("nodes");
  const sides = "a" in fault ? [fault.a.join(", "), fault.b?.join(", ") ?? t("faults.rest")] : [];
  const arrow = "a" in fault && fault.oneWay ? " → " : " ↔ ";
  return t(`faults.${fault.kind}`, { where: "node" in fault ? fault.node : sides.join(arrow) });
}
