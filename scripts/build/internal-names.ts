import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** Their names are public, stored, or those of another program's files. */
const OUTWARD_FILES =
  /\/(save|store|records|error|events|solver|run|options|upgrade|create-puzzle)\.ts$|\/formats\/|\/embed\//;
/** These reach into the tags from scripts of their own, by the full names. */
const BUILT_APART = /\/src\/cdn\//;
const OUTWARD_TYPES = /(Position|Move|Place|Piece|HexShape|TilingCount)$|^Puzzle$/;

export interface PropertyNames {
  /** Each with the file of every use. */
  internal: Map<string, string[]>;
  /** No short name may be one of these. */
  inUse: Set<string>;
}

const isOurs = (node: ts.Node): boolean => !node.getSourceFile().fileName.includes('node_modules');

/** Whether a declaration is of a class or a type of ours that no page, file or store gets to see. */
function isInward(declaration: ts.Declaration): boolean {
  if (!isOurs(declaration) || OUTWARD_FILES.test(declaration.getSourceFile().fileName))
    return false;
  const owner = declaration.parent;
  if (ts.isInterfaceDeclaration(owner)) return !OUTWARD_TYPES.test(owner.name.text);
  const isTag = /(\.component|puzzle-element)\.ts$/.test(owner.getSourceFile().fileName);
  if (isTag && ts.isClassLike(owner)) return declaration.getFullText().includes('@internal');
  return !isTag || ts.isObjectLiteralExpression(owner);
}

/** The types that a property's name must agree with, where it stands; nothing if it is no property. */
function typesAround(checker: ts.TypeChecker, name: ts.Identifier): ts.Type[] | undefined {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) {
    return [checker.getTypeAtLocation(parent.expression)];
  }
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    const named = !parent.dotDotDotToken && (parent.propertyName ?? parent.name) === name;
    return named ? [checker.getTypeAtLocation(parent.parent)] : undefined;
  }
  if ((parent as ts.NamedDeclaration).name !== name) return undefined;
  if (ts.isObjectLiteralExpression(parent.parent)) {
    // The checker does not follow these properties to the object that gets them.
    if (parent.parent.parent.getText().startsWith('Object.assign(')) return [];
    return [checker.getContextualType(parent.parent) ?? checker.getTypeAtLocation(parent.parent)];
  }
  if (!ts.isClassElement(parent) && !ts.isTypeElement(parent)) return undefined;
  const own = checker.getTypeAtLocation(parent.parent);
  const { heritageClauses = [] } = parent.parent as ts.ClassDeclaration;
  const inherited = heritageClauses.flatMap(({ types }) => types.map(checker.getTypeAtLocation));
  return [own, ...inherited.filter((type) => type.getProperty(name.text))];
}

/**
 * The property names that can be shortened: those that a class or a type of ours
 * declares, where the type checker traces every use to an inward declaration, and that no string
 * spells, as a computed key or a message's placeholder would.
 */
export function findInternalNames(entries: string[]): PropertyNames {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8')) as {
    compilerOptions: object;
  };
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, '.');
  const program = ts.createProgram(entries, { ...options, types: ['vite/client'] });
  const checker = program.getTypeChecker();
  const uses = new Map<string, string[]>();
  const declared = new Set<string>();
  const kept = new Set<string>();

  function visit(node: ts.Node): void {
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) {
      kept.add(node.text);
      for (const [, placeholder] of node.text.matchAll(/\{(\w+)\}/g)) kept.add(placeholder!);
    }
    const types = ts.isIdentifier(node) && typesAround(checker, node);
    if (types) {
      const declarations = types
        .flatMap((type) => (type.isUnion() ? type.types : [type]))
        .flatMap(
          (type) => checker.getApparentType(type).getProperty(node.text)?.declarations ?? [],
        );
      if (BUILT_APART.test(node.getSourceFile().fileName)) kept.add(node.text);
      if (!declarations.length || !declarations.every(isInward)) kept.add(node.text);
      if (ts.isClassElement(node.parent) || ts.isTypeElement(node.parent)) declared.add(node.text);
      uses.set(node.text, [...(uses.get(node.text) ?? []), node.getSourceFile().fileName]);
    }
    ts.forEachChild(node, visit);
  }

  for (const file of program.getSourceFiles().filter(isOurs)) {
    visit(file);
    // A lazily imported module is an object, whose properties are its exports.
    const module = checker.getSymbolAtLocation(file);
    for (const { name } of module ? checker.getExportsOfModule(module) : []) kept.add(name);
  }
  const internal = new Map(
    [...uses].filter(([name]) => name.length > 2 && declared.has(name) && !kept.has(name)),
  );
  return { internal, inUse: new Set([...uses.keys(), ...kept]) };
}
