import ts from 'typescript';

/** Stands for each binding. */
const HOLE = '\0';

const MARKUP_FAULTS: [feature: string, pattern: RegExp][] = [
  ['a comment in a template', /<!--/],
  ['a raw-text element in a template', /<(script|style|textarea|title)\b/i],
  ['a single-quoted attribute', /<[^>]*=\s*'/],
  ['a binding in place of a tag name or an attribute', RegExp(`<(/|[^>]*\\s)?${HOLE}`)],
];

const CUT_HOOKS =
  /^(shouldUpdate|scheduleUpdate|getUpdateComplete|getPropertyOptions|shadowRootOptions)$/;

function faultOf(node: ts.Node): string | undefined {
  if (ts.isIdentifier(node) && CUT_HOOKS.test(node.text)) return `\`${node.text}\``;
  if (ts.isImportDeclaration(node) && /^.(lit[/-]|@lit\/)/.test(node.moduleSpecifier.getText())) {
    return `the module ${node.moduleSpecifier.getText()}`;
  }
  if (ts.isCallExpression(node) && node.expression.getText() === 'render' && node.arguments[2]) {
    return 'options for `render`';
  }
  if (!ts.isTaggedTemplateExpression(node)) return;
  const { template } = node;
  const parts = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
    : [template];
  const tag = node.tag.getText();
  if (tag === 'css' && parts[1]) return 'a value in a `css` template';
  if (tag !== 'html' && tag !== 'svg') return;
  const markup = parts
    .map(({ text }) => text)
    .join(HOLE)
    .replace(/="[^"]*"/g, '');
  return MARKUP_FAULTS.find(([, pattern]) => pattern.test(markup))?.[0];
}

/** Throws if a module uses a feature that the bundled Lit lacks. */
export function checkUse(code: string, file: string): void {
  const visit = (node: ts.Node): void => {
    const fault = faultOf(node);
    if (fault)
      throw new Error(`${file} uses ${fault}, which scripts/build/lit/facts.ts rules out.`);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true));
}
