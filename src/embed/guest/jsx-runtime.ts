// The element's build makes its markup through this. The landmarks and headings of a page are its
// author's, so the lab's own become groups and plain text there, and keep their tags for their styles.
import type { ElementType } from "react";
import * as react from "react/jsx-runtime";

export { Fragment } from "react/jsx-runtime";

type Props = Readonly<Record<string, unknown>>;

function roleOf(type: ElementType, props: Props): string | undefined {
  if (typeof type !== "string" || props.role !== undefined) return undefined;
  if (type === "section" || type === "nav") return "group";
  // A lesson's title takes the focus, and so needs its role.
  return /^h[1-6]$/.test(type) && props.tabIndex === undefined ? "none" : undefined;
}

function asGuest(create: typeof react.jsx): typeof react.jsx {
  return (type, props, key) => {
    const role = roleOf(type, props as Props);
    if (role === undefined) return create(type, props, key);
    // No nav may be a group.
    return create(type === "nav" ? "div" : type, { ...(props as Props), role }, key);
  };
}

export const jsx = asGuest(react.jsx);
export const jsxs = asGuest(react.jsxs);
