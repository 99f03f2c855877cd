import { expect, test } from "vitest";
import { nameMeantBy } from "./misspelling";

test("knows what a slip of the hand meant", () => {
  const slips = {
    senario: "scenario",
    heigth: "height",
    panel: "panels",
    knob: "knobs",
    sede: "seed",
    "auto-play": "autoplay",
    language: "lang",
    Theme: "theme",
    transcipt: "transcript",
  };
  expect(Object.keys(slips).map(nameMeantBy)).toEqual(Object.values(slips));
});

test("leaves alone the attributes of HTML and of frameworks", () => {
  const others = `accesskey autocapitalize autocorrect autofocus class contenteditable dir draggable
    enterkeyhint exportparts hidden id inert inputmode is itemid itemprop itemref itemscope itemtype
    nonce onclick onplay part popover role slot spellcheck style tabindex title translate name ref
    data-seed data-v-7ba5bd90 aria-label v-show x-show :key @play wire:key [lang] _ngcontent-c1 ng-show
    hx-get q:id client:visible cdkdrag mattooltip markdown xml:lang utm_source`.split(/\s+/);
  expect(others.filter(nameMeantBy)).toEqual([]);
});
