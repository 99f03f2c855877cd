export const code = {
  leftOnly: "left only",
  rightOnly: "right only",
  about: "This is the code that runs. At each yield* it waits, as it would at await.",
  aboutSteerable:
    "This is the code that runs. Tick a line to switch it on, or click a value to change it. At each yield* the code waits, as it would at await.",
};

declare module "i18next" {
  interface Catalogues {
    code: typeof code;
  }
}
