// One `*.listing.ts` file gives both the code that runs and the code on screen.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import ts from "typescript";
import type { Plugin } from "vite";
import type { ListedFunction, ListedLine } from "../src/ui/code/listed";

const SUFFIX = ".listing.ts";
const AS_TEXT = "?lines";

interface Named {
  readonly name: string;
  readonly code: ts.FunctionExpression;
}

function parse(path: string, text: string): ts.SourceFile {
  return ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
}

function lineAt(node: ts.Node, position = node.getStart()): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;
}

/** Each `const name = function* ...` at the top of the file. */
function generatorsIn(source: ts.SourceFile): Named[] {
  return source.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .flatMap(({ name, initializer: code }) =>
      code && ts.isFunctionExpression(code) && code.asteriskToken
        ? [{ name: name.getText(), code }]
        : [],
    );
}

/** Unpacking a parameter says nothing about the strategy, so it is not shown. */
function isUnpacking(statement: ts.Node, { parameters }: ts.FunctionExpression): boolean {
  if (!ts.isVariableStatement(statement)) return false;
  const [{ name, initializer }] = statement.declarationList.declarations;
  const isParameter = parameters.some((each) => each.name.getText() === initializer?.getText());
  return ts.isObjectBindingPattern(name) && isParameter;
}

/** The statements of every block, outer ones first. A nested function is left whole. */
function statementsIn(code: ts.FunctionExpression): ts.Node[] {
  const found: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isFunctionLike(node)) return;
    if (ts.isBlock(node.parent)) found.push(node);
    node.forEachChild(visit);
  };
  code.body.forEachChild(visit);
  return found;
}

/** Makes each statement announce itself, on its own line, so that line numbers stay as they are. */
export function announceLines(path: string, text: string): string {
  const file = JSON.stringify(basename(path, SUFFIX));
  const statements = generatorsIn(parse(path, text)).flatMap(({ code }) =>
    statementsIn(code).filter((statement) => !isUnpacking(statement, code)),
  );
  // Each note is made once, at the end of the file, and not each time that its line runs.
  const notes = statements.map(
    (statement, at) =>
      `const $note${at} = { kind: "line", file: ${file}, line: ${lineAt(statement)} };\n`,
  );
  return statements.reduceRight(
    (edited, statement, at) => {
      const start = statement.getStart();
      return `${edited.slice(0, start)}yield $note${at}; ${edited.slice(start)}`;
    },
    `${text}\n${notes.join("")}`,
  );
}

export function listFunctions(path: string, text: string): ListedFunction[] {
  const texts = text.split(/\r?\n/);
  return generatorsIn(parse(path, text)).map(({ name, code }) => {
    const statements = statementsIn(code);
    const lines: ListedLine[] = [];
    for (let line = lineAt(code.body) + 1; line < lineAt(code, code.end); line++) {
      const around = statements.filter(
        (each) => lineAt(each) <= line && line <= lineAt(each, each.end),
      );
      const innermost = around.at(-1);
      if (!innermost || isUnpacking(innermost, code)) continue;
      const options = around.flatMap((each) => /^if \(use\.(\w+)/.exec(each.getText())?.[1] ?? []);
      lines.push({ line, statement: lineAt(innermost), text: texts[line - 1].slice(2), options });
    }
    const parameters = code.parameters.map((each) => each.name.getText());
    return { name, file: basename(path, SUFFIX), parameters, lines };
  });
}

/** A listing announces its lines as it runs. With `?lines` it is imported as text to show. */
export function listings(): Plugin {
  return {
    name: "listings",
    enforce: "pre",
    load(id): string | undefined {
      if (!id.endsWith(SUFFIX + AS_TEXT)) return undefined;
      const path = id.slice(0, -AS_TEXT.length);
      this.addWatchFile(path);
      return `export default ${JSON.stringify(listFunctions(path, readFileSync(path, "utf8")))};`;
    },
    transform: (text, id) =>
      id.endsWith(SUFFIX) ? { code: announceLines(id, text), map: null } : undefined,
  };
}
