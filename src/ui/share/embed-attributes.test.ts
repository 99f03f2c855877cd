import { expect, test } from "vitest";
import {
  heightOf,
  heightOnPhone,
  type Options,
  readAttributes,
  writeAttributes,
} from "./embed-attributes";

const read = (given: Record<string, string>) => readAttributes((name) => given[name] ?? null);

test.each<Options>([
  { scenario: "eviction", variant: "a", beside: "b", seed: 0, knobs: { x: 1, y: 20 } },
  { moment: { time: 1_500_000_001 }, autoplay: true, panels: ["keys", "memory"], height: 300 },
  { moment: { time: 0 }, show: ["panel", "console"], theme: "dark", key: "a b", world: "shop" },
  { moment: { moment: "first-eviction" }, lab: "https://example.com/lab/" },
  { lesson: "reactor", step: "2", lang: "zh", moment: "end" },
])("reads back what it writes: %j", (options) => {
  expect(read(Object.fromEntries(writeAttributes(options)))).toEqual({ options });
});

test("takes values as people type them", () => {
  const given = { knobs: " a = 1,\n b: 2；", moment: "1.5 s", height: "300px", autoplay: "false" };
  expect(read(given).options).toEqual({
    knobs: { a: 1, b: 2 },
    moment: { time: 1.5e9 },
    height: 300,
    autoplay: false,
  });
});

test.each([
  ["seed", "-1"],
  ["knobs", "clients"],
  ["moment", "15"],
  ["moment", "3601s"],
  ["height", "50%"],
  ["panels", "a b c"],
  ["show", "panel consol"],
  ["theme", "blue"],
  ["lab", "mailto:a@example.com"],
])("names a bad %s, and keeps the rest", (name, value) => {
  const { options, bad } = read({ [name]: value, world: "w" });
  expect(bad).toMatchObject({ name, value });
  expect(options).toEqual({ world: "w" });
  expect(read({ [name]: bad.example }).bad).toBeUndefined();
});

test("reserves less for fewer parts", () => {
  expect(heightOf({ show: ["console"] })).toBeLessThan(heightOf({}));
  expect(heightOf({ show: ["console"], height: 900 })).toBe(900);
  expect(heightOnPhone({ beside: "b" })).toBeGreaterThan(heightOnPhone({}));
  expect(heightOnPhone({ beside: "b", height: 900 })).toBe(900);
});
