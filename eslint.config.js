import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "test/**", "e2e/**"];

/** What each layer may import besides `common`. It may also import the types of those before it. */
const LAYERS = {
  common: [],
  engine: [],
  sim: ["engine"],
  actors: ["sim"],
  scenarios: ["actors", "sim", "engine/inspect"],
  lab: ["engine", "sim", "actors", "scenarios"],
  lessons: ["lab"],
  worker: ["lab", "lessons"],
  ui: [],
  embed: ["ui"],
  library: ["engine"],
  cli: ["engine", "sim", "actors", "scenarios", "lab", "lessons", "library"],
};
const DETERMINISTIC = ["common", "engine", "sim", "actors", "scenarios", "lab"];

const sourcesOf = (layer) => `src/${layer}/**/*.{ts,tsx}`;

function restrictImports([layer, allowed]) {
  const names = Object.keys(LAYERS);
  const permitted = ["common", layer, ...allowed].join("|");
  const forbid = (layers, allowTypeImports) => ({
    // A `?worker` import is a reference to a separate bundle.
    regex: `^(\\.\\./)+(?!(${permitted})(/|$))(${layers.join("|")})(/(?!.*\\?worker)|$)`,
    allowTypeImports,
    message: `${layer} may import only: ${["common", ...allowed].join(", ")}.`,
  });
  const below = names.slice(0, names.indexOf(layer));
  const above = names.slice(names.indexOf(layer));
  const patterns = [forbid(above, false), ...(below.length > 0 ? [forbid(below, true)] : [])];
  if (layer !== "cli") patterns.push({ regex: "^node:", message: "Only cli runs on Node alone." });
  return {
    files: [sourcesOf(layer)],
    ignores: TESTS,
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
  };
}

const FROM_HOST = "A run must replay exactly: take time and random numbers from the host.";
const NOT_PORTABLE = "Its last bits differ between JavaScript engines.";
const SHARED_STATE = "Module-level state would leak between the servers of one world.";
const TOP_LEVEL = ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration";

const determinism = {
  "no-restricted-globals": [
    "error",
    ..."Date performance crypto Intl setTimeout setInterval setImmediate queueMicrotask"
      .split(" ")
      .map((name) => ({ name, message: FROM_HOST })),
  ],
  "no-restricted-properties": [
    "error",
    { object: "Math", property: "random", message: FROM_HOST },
    ..."pow exp expm1 log log2 log10 log1p cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh"
      .split(" ")
      .map((property) => ({ object: "Math", property, message: NOT_PORTABLE })),
    ...["toLocaleString", "localeCompare"].map((property) => ({
      property,
      message: "It depends on the machine's locale.",
    })),
  ],
  "no-restricted-syntax": [
    "error",
    { selector: `${TOP_LEVEL}[kind!="const"][declare!=true]`, message: SHARED_STATE },
    {
      selector: `${TOP_LEVEL} > VariableDeclarator > NewExpression.init[callee.name=/^(Weak)?(Map|Set)$/][arguments.length=0]`,
      message: SHARED_STATE,
    },
    {
      selector: `BinaryExpression[operator="**"]:matches([right.raw=/\\./], [right.argument.raw=/\\./], [right.operator="/"])`,
      message: NOT_PORTABLE,
    },
  ],
};

export default defineConfig(
  globalIgnores([".cache", "dist", "lib", "test-results", "playwright-report"]),
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
  },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.strict],
    languageOptions: {
      parserOptions: { project: "tsconfig.lint.json", tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      eqeqeq: "error",
      // Binary strings are the engine's data.
      "no-control-regex": "off",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "@typescript-eslint/prefer-literal-enum-member": ["error", { allowBitwiseExpressions: true }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeCheckedOnly],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  { files: ["src/{ui,embed}/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ["src/common/*.d.ts"],
    languageOptions: { parserOptions: { project: "tsconfig.core.json" } },
  },
  ...Object.entries(LAYERS).map(restrictImports),
  { files: DETERMINISTIC.map(sourcesOf), ignores: TESTS, rules: determinism },
);
