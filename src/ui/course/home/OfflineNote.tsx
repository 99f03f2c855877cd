import { type ReactNode, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { IS_HOSTED, SERVICE_WORKER } from "../../shell/offline";
import styles from "./Home.module.css";

/** Plain http has none. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    // With site data blocked, even asking throws.
    return undefined;
  }
}

function subscribe(onChange: () => void): () => void {
  serviceWorkers()?.addEventListener("controllerchange", onChange);
  return () => serviceWorkers()?.removeEventListener("controllerchange", onChange);
}

/** The lab's service worker takes charge once its copy is complete. That of a site around it says nothing. */
function isStored(): boolean {
  return serviceWorkers()?.controller?.scriptURL === new URL(SERVICE_WORKER, location.href).href;
}

/** Tells whoever is about to leave the network that the lab can come along. */
export function OfflineNote(): ReactNode {
  const { t } = useTranslation("course");
  const stored = useSyncExternalStore(subscribe, isStored);
  if (!IS_HOSTED) return null;
  return (
    <p className={styles.footnote}>
      <a href="redis-lab.html" download>
        {t("home.download")}
      </a>
      {stored && ` · ${t("home.stored")}`}
    </p>
  );
}
