import MagicString from 'magic-string';
import ts from 'typescript';
import type { Facts } from './facts.js';

const parse = (code: string): ts.SourceFile =>
  ts.createSourceFile('module.js', code, ts.ScriptTarget.Latest, true);

/** False for a name where it is declared or assigned, and for a property's name. */
function isRead(node: ts.Node): boolean {
  const { parent } = node;
  const assigned =
    ts.isBinaryExpression(parent) &&
    parent.left === node &&
    parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  return !assigned && (parent as ts.NamedDeclaration).name !== node;
}

/** `const wrap` does not open `const wrapper`. */
const opensWith = (text: string, start: string): boolean =>
  text.startsWith(start) && !/^\w\w/.test(text.slice(start.length - 1));

const parametersOrArguments = (node: ts.Node): readonly ts.Node[] =>
  ts.isFunctionLike(node)
    ? node.parameters
    : (ts.isCallOrNewExpression(node) && node.arguments) || [];

/** Fills in the values and cuts what is unused. Throws for a fact that has no place in the code. */
export function applyFacts(source: string, facts: Facts): string {
  const { values = {}, passing = {}, spare = [], unused = [] } = facts;
  const code = ts.createPrinter({ removeComments: true }).printFile(parse(source));
  const output = new MagicString(code);
  const unmatched = new Set([...Object.keys({ ...values, ...passing }), ...spare, ...unused]);

  function cutSpare(list: readonly ts.Node[]): readonly ts.Node[] {
    const kept = list.findLastIndex((item) => !spare.includes(item.getText())) + 1;
    const cut = list.slice(kept);
    for (const item of cut) unmatched.delete(item.getText());
    if (cut[0]) output.remove(list[kept - 1]?.end ?? cut[0].getStart(), cut.at(-1)!.end);
    return cut;
  }

  function visit(node: ts.Node): void {
    const text = node.getText().replace(/\s+/g, ' ');
    const whole = ts.isStatement(node) || ts.isClassElement(node) || ts.isCaseClause(node);
    const opening = whole && unused.find((start) => opensWith(text, start));
    const callee = ts.isCallExpression(node) ? node.expression.getText() : '';
    if (opening) {
      unmatched.delete(opening);
      output.remove(node.getStart(), node.end);
    } else if (ts.isExpression(node) && Object.hasOwn(values, text) && isRead(node)) {
      unmatched.delete(text);
      output.update(node.getStart(), node.end, `(${values[text]})`);
    } else if (Object.hasOwn(passing, callee)) {
      const passed = parametersOrArguments(node)[passing[callee]!]!;
      unmatched.delete(callee);
      output.update(node.getStart(), passed.getStart(), '(').update(passed.end, node.end, ')');
      visit(passed);
    } else {
      const cut = cutSpare(parametersOrArguments(node));
      ts.forEachChild(node, (child) => void (cut.includes(child) || visit(child)));
    }
  }

  ts.forEachChild(parse(code), visit);
  if (unmatched.size) {
    throw new Error(`Lit has changed, and no longer has: ${[...unmatched].join(' · ')}`);
  }
  return output.toString();
}
