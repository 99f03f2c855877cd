import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { createI18n, preferredLanguage } from "./i18n";
import "./kit/theme.css";

void createI18n(preferredLanguage(navigator.languages)).then((i18n) =>
  createRoot(document.getElementById("lab")!).render(<I18nextProvider i18n={i18n} />),
);
