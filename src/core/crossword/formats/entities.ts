/** HTML's names for characters, in runs of consecutive code points. `-` is a gap. */
const RUNS: Record<number, string> = {
  0x22: 'quot - - - amp apos',
  0x3c: 'lt - gt',
  0xa0:
    'nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg ' +
    'plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest ' +
    'Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute ' +
    'Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml ' +
    'Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc ' +
    'euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ' +
    'ugrave uacute ucirc uuml yacute thorn yuml',
  0x152: 'OElig oelig',
  0x160: 'Scaron scaron',
  0x3b1:
    'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho ' +
    'sigmaf sigma tau upsilon phi chi psi omega',
  0x2002: 'ensp emsp - - - - - thinsp',
  0x2013:
    'ndash mdash - - - lsquo rsquo sbquo - ldquo rdquo bdquo - dagger Dagger bull - - - hellip',
  0x2032: 'prime Prime',
  0x20ac: 'euro',
  0x2122: 'trade',
  0x2190: 'larr uarr rarr darr harr',
  0x2212: 'minus',
  0x2660: 'spades - - clubs - hearts diams',
};

const NAMED = new Map<string, string>(
  Object.entries(RUNS).flatMap(([first, names]) =>
    names.split(' ').map((name, i) => [`&${name};`, String.fromCodePoint(+first + i)] as const),
  ),
);

function decodeEntity(entity: string): string {
  if (entity[1] !== '#') return NAMED.get(entity) ?? entity;
  const code = Number(`0${entity.slice(2, -1)}`);
  // As in browsers, these numbers mean Windows-1252 and not control characters.
  if (code >= 0x80 && code < 0xa0) return decodeWindows1252(Uint8Array.of(code));
  const isCharacter = code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  return isCharacter ? String.fromCodePoint(code) : '\uFFFD';
}

/** Without `stream`, Node 20 reads this encoding as Latin-1. */
export const decodeWindows1252 = (bytes: Uint8Array): string =>
  new TextDecoder('windows-1252').decode(bytes, { stream: true });

/** Unknown names stay as they are written. */
export const decodeEntities = (text: string): string => text.replace(/&#?\w{1,9};/g, decodeEntity);
