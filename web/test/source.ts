import ts from "typescript";

const FILES = import.meta.glob<string>(["../src/**/*.{ts,tsx}", "!**/schema.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Every node of a file's syntax tree. */
export function nodesOf(name: string, text: string): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true));
  return nodes;
}

export const APP = Object.entries(FILES).flatMap(([name, text]) => nodesOf(name, text));

export function placeOf(node: ts.Node): string {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  return `${file.fileName}:${line + 1}: ${node.getText().trim().slice(0, 70)}`;
}
