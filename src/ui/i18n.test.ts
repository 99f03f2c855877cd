import { expect, test } from "vitest";
import { createI18n } from "./i18n";

test("a noun agrees with a number that is already formatted", async () => {
  const i18n = await createI18n("en");
  await i18n.loadNamespaces("traffic");
  const t = i18n.getFixedT("en", "traffic");
  expect(["0", "1", "1,001"].map((n) => t("flow.keys", { n }))).toEqual([
    "0 keys",
    "1 key",
    "1,001 keys",
  ]);
  expect(t("caption.draining.short", { queue: "1" })).toBe("1 query is still waiting");
  expect(t("caption.draining.short", { queue: "2" })).toBe("2 queries are still waiting");
});
