import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeScenarios } from "../../../lab/catalogue";
import { problemAt, setupAt } from "./resolve";
import { hrefOf, parseRoute } from "./route";

const reactor = (await describeScenarios()).find(({ id }) => id === "reactor");

function problemOf(hash) {
  const route = parseRoute(hash);
  return route.problem ?? problemAt(route.place, reactor, 4);
}

describe("an address", () => {
  test.each([
    ["", { name: "" }],
    ["#/", { name: "" }],
    ["#/course/", { name: "course", id: undefined }],
    ["#/lesson/rehash?step=2", { name: "lesson", id: "rehash", query: "step=2" }],
  ])("%j names a page", (hash, page) => expect(parseRoute(hash)).toMatchObject(page));

  test.each(["#/sandbox", "#sandbox", "#/sandbox/", "#/sandbox?"])("%j is the sandbox", (hash) =>
    expect(parseRoute(hash)).toMatchObject({ place: { scenario: "sandbox" } }),
  );

  test("gives back the place that it was made from", () => {
    const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
    const places = fc.record({
      scenario: fc.constantFrom("sandbox", "io-threads"),
      variant: maybe(fc.string()),
      beside: maybe(fc.string()),
      panel: maybe(fc.string()),
      seed: maybe(fc.maxSafeNat()),
      step: maybe(fc.nat()),
      time: maybe(fc.maxSafeNat()),
      knobs: fc.dictionary(fc.constantFrom("clients", "thinkTime"), fc.nat()),
    });
    fc.assert(
      fc.property(places, (place) => {
        expect(parseRoute(hrefOf(place)).place).toEqual(place);
      }),
    );
  });

  test("fills in the readable knobs under its own", () => {
    const { place } = parseRoute("#/scenario/reactor?beside=slow-command&clients=3");
    expect(setupAt(place, reactor)).toMatchObject({
      variants: ["multiplexed", "slow-command"],
      knobs: { ...reactor.readableKnobs, clients: 3 },
    });
  });

  test("cannot restart the sandbox", () => {
    expect(setupAt(parseRoute("#/sandbox?seed=9").place)).toEqual({ scenario: "sandbox" });
  });

  test.each([
    ["#/scenario/reactor?seed=abc", "number", "seed"],
    ["#/scenario/reactor?t=-5", "number", "t"],
    ["#/scenario/reactor?clients=1.5", "number", "clients"],
    ["#/scenario/reactor?seed=99999999999999999999", "number", "seed"],
    ["#/scenario/reactor?clients=0", "range", "clients"],
    ["#/scenario/reactor?step=5", "range", "step"],
    ["#/scenario/reactor?colour=1", "parameter", "colour"],
    ["#/scenario/reactor?beside=none", "choice", "beside"],
    ["#/scenario/reactor?panel=constructor", "choice", "panel"],
  ])("%s names its fault", (hash, kind, name) => {
    expect(problemOf(hash)).toMatchObject({ kind, name });
  });
});
