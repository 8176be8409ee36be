import MagicString from 'magic-string';
import ts from 'typescript';
import type { Plugin } from 'vite';
import type { PropertyNames } from './internal-names.js';

const LETTERS = [...'etnrsaiocldufgpmhbvwkzqjxyABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const SHORT_NAMES = ['', ...LETTERS].flatMap((second) => LETTERS.map((first) => first + second));

function rename(code: string, shortNames: Map<string, string>): string {
  const output = new MagicString(code);
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    const short = ts.isIdentifier(node) && shortNames.get(node.text);
    if (!short) return;
    const { parent } = node;
    const named = (parent as ts.NamedDeclaration).name === node;
    const bound = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
    const shorthand = bound
      ? !parent.propertyName && !parent.dotDotDotToken
      : ts.isShorthandPropertyAssignment(parent);
    const member =
      ts.isPropertyAccessExpression(parent) ||
      ts.isObjectLiteralElement(parent) ||
      ts.isClassElement(parent);
    if (named && shorthand) output.prependRight(node.getStart(), `${short}:`);
    else if ((named && member) || (bound && parent.propertyName === node)) {
      output.update(node.getStart(), node.end, short);
    }
  };
  visit(ts.createSourceFile('module.js', code, ts.ScriptTarget.Latest, true));
  return output.toString();
}

/** Shortens the internal property names in our own modules. A minifier cannot know that it is safe. */
export function shortenNames({ internal, inUse }: PropertyNames, favoured: RegExp): Plugin {
  const free = SHORT_NAMES.filter((name) => !inUse.has(name));
  // The names that the favoured files use most get the shortest.
  const weight = (name: string): number =>
    internal.get(name)!.filter((file) => favoured.test(file)).length;
  const names = [...internal.keys()].sort().sort((a, b) => weight(b) - weight(a));
  const shortNames = new Map(names.map((name, i) => [name, free[i]!]));
  const renamed = new Map<string, string>();
  return {
    name: 'shorten-names',
    enforce: 'post',
    transform(code, id) {
      if (
        !id.startsWith(`${process.cwd().replaceAll('\\', '/')}/src/`) ||
        !/\.ts(\?for=\w+)?$/.test(id)
      )
        return null;
      if (!renamed.has(code)) renamed.set(code, rename(code, shortNames));
      return renamed.get(code);
    },
  };
}
