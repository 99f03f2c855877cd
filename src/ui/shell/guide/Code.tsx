import { lazy, type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { PanelBoundary } from "../stage/PanelBoundary";

const Listing = lazy(() => import("../../code/Listing"));

export function Code({ only }: { readonly only?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <PanelBoundary message={t("stage.panelFailed")}>
      <Suspense>
        <Listing only={only} />
      </Suspense>
    </PanelBoundary>
  );
}
