import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import "./kit/theme.css";
import "./shell/page.css";
import { turnDownStrayDrops } from "./files/selection";
import { createI18n } from "./i18n";
import { SessionContext } from "./session/context";
import { spawnWorker } from "./session/spawn-worker";
import { WorkerSession } from "./session/worker-session";
import { App } from "./shell/App";
import { openingLanguage } from "./shell/language";
import { keepSiteOffline } from "./shell/offline";

const session = new WorkerSession(spawnWorker);
turnDownStrayDrops();
keepSiteOffline(session);

void createI18n(openingLanguage()).then((i18n) =>
  createRoot(document.body.appendChild(document.createElement("div"))).render(
    <I18nextProvider i18n={i18n}>
      <SessionContext value={session}>
        <App />
      </SessionContext>
    </I18nextProvider>,
  ),
);
