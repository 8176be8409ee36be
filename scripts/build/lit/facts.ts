// What always holds in Lit's source when only our tags use it. With these filled in, the minifier
// drops the branches that never run. `check-use.ts` and the type `Declaration` keep them true.

export interface Facts {
  /** Expressions, each with the value that it always has. */
  values?: Record<string, string>;
  /** Functions that only return one of their arguments, each with its index. */
  passing?: Record<string, number>;
  /** Parameters that nothing reads, wherever they end a list of parameters or arguments. */
  spare?: string[];
  /** How the members and statements begin that nothing reaches or reads. */
  unused?: string[];
}

const never = (...conditions: string[]): Record<string, string> =>
  Object.fromEntries(conditions.map((condition) => [condition, 'false']));

const always = (...conditions: string[]): Record<string, string> =>
  Object.fromEntries(conditions.map((condition) => [condition, 'true']));

/** Styles are constants without values in them, and every supported browser adopts sheets. */
const cssTag: Facts = {
  values: {
    ...always('supportsAdoptingStyleSheets', 'strings.length === 1'),
    ...never('cacheable', 'safeToken !== constructionToken', 's instanceof CSSStyleSheet'),
    'new CSSResult(cssText, strings, constructionToken)': 'new CSSResult(cssText)',
  },
  unused: [
    'export const supportsAdoptingStyleSheets',
    "this['_$cssResult$']",
    'this._strings =',
    'const strings = this._strings',
    'const cacheable',
    'toString()',
  ],
};

/**
 * Properties are plain fields, declared without decorators, whose attributes are strings or
 * booleans. No tag overrides a member that is unused here.
 */
const reactiveElement: Facts = {
  values: {
    ...never(
      'DEV_MODE',
      'options.state',
      'options.noAccessor',
      'options.useDefault',
      'useDefault',
      'this.prototype.hasOwnProperty(name)',
      'superCtor._initializers !== undefined',
      'options.converter?.toAttribute !== undefined',
      'options.converter?.fromAttribute !== undefined',
      "typeof options.converter === 'function'",
      'result != null',
    ),
    ...always(
      'useNewValue === false',
      "typeof name === 'string'",
      'descriptor !== undefined',
      'shouldUpdate',
    ),
    'options.hasChanged': 'undefined',
    'this.scheduleUpdate()': 'this.performUpdate()',
    'this.getUpdateComplete()': 'this.__updatePromise',
    'ctor.getPropertyOptions(name)': 'ctor.elementProperties.get(name)',
    'ctor.getPropertyOptions(propName)': 'ctor.elementProperties.get(propName)',
    'this.constructor.shadowRootOptions': "{ mode: 'open' }",
    'getOwnPropertyDescriptor(this.prototype, name)': 'undefined',
    '[ ...getOwnPropertyNames(props), ...getOwnPropertySymbols(props), ]': 'Object.keys(props)',
    'convertedValue ?? this.__defaultValues?.get(propName) ?? convertedValue': 'convertedValue',
    emptyStringForBooleanAttribute: "''",
    defaultPropertyDeclaration: 'undefined',
    is: 'Object.is',
    defineProperty: 'Object.defineProperty',
    getPrototypeOf: 'Object.getPrototypeOf',
  },
  passing: { getCompatibleStyle: 0 },
  spare: ['initializeValue'],
  unused: [
    'const { is,',
    'const trustedTypes',
    'const emptyStringForBooleanAttribute',
    'const defaultPropertyDeclaration',
    'const polyfillSupport',
    'polyfillSupport?.(',
    'debugLogEvent?.(',
    'case Number:',
    'case Object:',
    'case Array:',
    'Symbol.metadata ??=',
    'global.litPropertyMetadata',
    'const metadata',
    'if (metadata !== null)',
    'static addInitializer(',
    'this.constructor._initializers',
    'if (elementProperties.size > 0)',
    'scheduleUpdate()',
    'getUpdateComplete()',
    'static getPropertyOptions(',
    'ReactiveElement.shadowRootOptions',
    'ReactiveElement.elementStyles',
    'let shouldUpdate',
    'shouldUpdate =',
    'shouldUpdate(_changedProperties)',
    'enableUpdating(_requestedUpdate)',
    '(global.reactiveElementVersions',
  ],
};

/**
 * Templates are HTML or SVG, with bindings only in text and in attributes. They hold no directive,
 * comment, raw-text element or single quote, a listener keeps its options, and `render` gets none.
 */
const litHtml: Facts = {
  values: {
    ...never(
      'DEV_MODE',
      'ENABLE_EXTRA_SECURITY_HOOKS',
      'debugLogEvent',
      'type === MATHML_RESULT',
      "match[COMMENT_START] === '!--'",
      'regex === commentEndRegex',
      'match[DYNAMIC_TAG_NAME] !== undefined',
      'rawTextElement.test(match[TAG_NAME])',
      'rawTextElement.test(node.tagName)',
      'regex === singleQuoteAttrEndRegex',
      'attrNameEndIndex === -2',
      'name.startsWith(marker)',
      'templatePart.type === ELEMENT_PART',
      'noCommit',
      'newListener.capture !== oldListener.capture',
      'newListener.once !== oldListener.once',
      'newListener.passive !== oldListener.passive',
    ),
    ...always(
      "match[QUOTE_CHAR] === '\"'",
      'data === markerMatch',
      'node.hasAttributes()',
      'part !== undefined',
      'templatePart.type === ATTRIBUTE_PART',
      "typeof type === 'number'",
    ),
    'isIterable(value)': 'isArray(value)',
    rawTextEndRegex: 'undefined',
    'options?.creationScope': 'undefined',
    'options?.renderBefore': 'undefined',
    'this.options?.host': 'undefined',
  },
  passing: { wrap: 0, resolveDirective: 1 },
  spare: ['options', '_options', 'this.options', 'options ?? {}', 'parent', 'noCommit', 'from'],
  unused: [
    'const wrap',
    'const data',
    'rawTextEndRegex = undefined',
    'get _$isConnected()',
    'get parentNode()',
    'get startNode()',
    'get endNode()',
    'get tagName()',
    'setConnected(',
    'this._$disconnectableChildren =',
    'this._$parent =',
    'this.__isConnected =',
    'this._$notifyConnectionChanged?.(',
    'this.options =',
    'this.type =',
    'constructor() { super(...arguments);',
    'constructor(element, name, strings, parent, options) { super(',
    'export const _$LH',
    'const polyfillSupport',
    'polyfillSupport?.(',
    '(global.litHtmlVersions',
  ],
};

/** For each file of the packages' readable builds. */
export const FACTS: Record<string, Facts> = {
  '@lit/reactive-element/development/css-tag.js': cssTag,
  '@lit/reactive-element/development/reactive-element.js': reactiveElement,
  'lit-html/development/lit-html.js': litHtml,
};
