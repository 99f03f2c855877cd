import type { Session } from "../session/session";

/** Long enough for a page to fetch what it shows. */
const SETTLING_MS = 5000;

/** The development server and the single file have no service worker. */
export const IS_HOSTED = import.meta.env.MODE === "production";
export const SERVICE_WORKER = "service-worker.js";

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register(SERVICE_WORKER);
  } catch {
    // On plain http, or with site data blocked, the lab goes on needing its server.
  }
}

/**
 * Has the service worker store the whole site. That takes the network for a while, so it waits for
 * the first reply or, since a visitor may only read, until the page has settled.
 */
export function keepSiteOffline(session: Session): void {
  if (!IS_HOSTED) return;
  const stopAwaitingReply = session.onConsoleEvent(({ kind }) => kind === "reply" && start());
  const settling = setInterval(() => session.store.getState().opening || start(), SETTLING_MS);
  function start(): void {
    stopAwaitingReply();
    clearInterval(settling);
    void register();
  }
}
