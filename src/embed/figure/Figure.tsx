import {
  lazy,
  type MouseEvent,
  type ReactNode,
  Suspense,
  use,
  useEffect,
  useLayoutEffect,
} from "react";
import { I18nextProvider } from "react-i18next";
import { useStore } from "zustand";
import type { CurrentPlace } from "../../ui/shell/routing/place-context";
import { PanelBoundary } from "../../ui/shell/stage/PanelBoundary";
import { WorkerNotice } from "../../ui/shell/WorkerNotice";
import styles from "./Figure.module.css";
import { Footer } from "./Footer";
import { addressIn } from "./link";
import { announce, CATALOGUES, type Member, translatorFor } from "./member";
import { Parts } from "./Parts";
import { troubleWithPanels } from "./stage-checks";
import { dress } from "./styles";
import { transcriptOf } from "./transcript";
import type { World } from "./world";

const LessonFigure = lazy(() => import("./LessonFigure"));

interface FigureProps {
  readonly world: World;
  readonly member: Member;
  /** Once a run's stage has been asked for. A lesson keeps its own. */
  readonly here?: CurrentPlace;
}

/** What one element shows: its parts of the lab or its trouble, above the reset button. */
export function Figure({ world, member, here }: FigureProps): ReactNode {
  const { host, options, language } = member;
  const i18n = use(translatorFor(language));
  const t = i18n.getFixedT(language, CATALOGUES);
  const { session, plan, visit, ready, trouble: shared } = useStore(world.store);
  const own = member.trouble ?? troubleWithPanels(options, here?.info);
  const message = (own ?? shared)?.(t);
  const site = world.siteOf(member);

  useLayoutEffect(() => dress(host.root, options.theme), [host, options.theme]);
  useLayoutEffect(() => {
    host.placeholder.remove();
    return (): void => host.frame.prepend(host.placeholder);
  }, [host]);
  useEffect(() => {
    if (message !== undefined) announce(host, "redis-lab-error", { message });
  }, [host, message]);

  /** The lab's own links lead to pages of the site, and none may take the reader from this one. */
  function sendLinkAway(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (!link) return;
    const href = link.getAttribute("href") ?? "";
    link.target = "_blank";
    if (!href.startsWith("#")) return;
    if (site === undefined) event.preventDefault();
    else link.href = addressIn(site, href);
  }

  const loading = <p className={styles.loading}>{t("shell:stage.loading")}</p>;
  function content(): ReactNode {
    if (plan && "lesson" in plan) return <LessonFigure key={visit} {...{ host, plan }} />;
    // A canvas keeps the colours that it was painted in.
    return here ? <Parts key={`${visit} ${options.theme}`} {...{ member, here }} /> : loading;
  }

  return (
    <I18nextProvider i18n={i18n}>
      <div
        data-figure
        role="group"
        aria-label="Redis Lab"
        aria-busy={!ready && message === undefined}
        lang={language}
        className={styles.figure}
        onClickCapture={sendLinkAway}
        onPointerMove={() => session?.attend()}
        onKeyDownCapture={() => session?.attend()}
      >
        {message === undefined ? (
          <div className={styles.body}>
            <PanelBoundary message={t("shell:problem.unloaded")}>
              <Suspense fallback={loading}>{content()}</Suspense>
            </PanelBoundary>
            {plan && <WorkerNotice />}
          </div>
        ) : (
          <div className={styles.trouble}>
            <div role="alert">
              <strong>{t("trouble")}</strong>
              <p>{message}</p>
            </div>
            <pre>{transcriptOf(host.element).replace(/^\s+/gm, "").trim()}</pre>
          </div>
        )}
        {!own && <Footer {...{ world, member }} site={message === undefined ? site : undefined} />}
      </div>
    </I18nextProvider>
  );
}
