// The script of embed.html: one figure that fills an iframe, with its options in the address.
import { heightOf, readAttributes } from "../../ui/share/embed-attributes";
import { isSlideKey } from "../keys";
import { nameMeantBy, TRANSCRIPT } from "../misspelling";

type FrameMessage =
  | { readonly type: "redis-lab-height"; readonly height: number }
  | { readonly type: "redis-lab-key"; readonly key: string; readonly shiftKey: boolean };

/** A frame has one figure, and an address must not send its readers to another site. */
const NOT_OPTIONS = ["world", "lab"];

/** Any page may hold the frame, so nothing that is typed or stored is ever sent. */
function tellParent(message: FrameMessage): void {
  parent.postMessage(message, "*");
}

function showFigure(): void {
  const figure = document.createElement("redis-lab");
  // The last of a name counts, so the fragment overrides the query.
  for (const [given, value] of new URLSearchParams(
    `${location.search}&${location.hash.slice(1)}`,
  )) {
    // As it is left by a copy from the HTML of a page.
    const name = given.toLowerCase().replace(/^amp;/, "");
    if (name === TRANSCRIPT) figure.textContent = value;
    // The element names a misspelt one.
    else if (nameMeantBy(name) && !NOT_OPTIONS.includes(name)) figure.setAttribute(name, value);
  }

  const { options } = readAttributes((name) => figure.getAttribute(name));
  document.documentElement.lang = options.lang ?? navigator.language;
  document.body.replaceChildren(figure);
  tellParent({ type: "redis-lab-height", height: heightOf(options) });
}

addEventListener("hashchange", showFigure);
addEventListener("keydown", (event) => {
  const { key, shiftKey } = event;
  if (isSlideKey(event)) tellParent({ type: "redis-lab-key", key, shiftKey });
});
showFigure();
