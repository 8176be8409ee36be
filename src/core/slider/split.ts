import { fail } from '../game/error.js';
import { decodeText } from '../input/text.js';

/** How each picture format begins. */
const PICTURE = /FORM[^]{4}[A-Z]{3}|.PNG\r\n|ÿØÿ|GIF8[79]a|RIFF[^]{4}WEBP/;
// Â is the first byte of a no-break space in UTF-8. A picture may follow with no line break;
// read as UTF-16, it then starts at U+3000 or above.
const MARKER = RegExp(
  `^[ \t\xa0Â]*\\*\\* ?ILBM ?\\*\\*.*?(?:$[\\sÂ]*|(?=${PICTURE.source}|[\u3000-\uffff]))`,
  'im',
);

/** One character for each byte, or each two in UTF-16, so that an index tells a place in the file. */
const units = (bytes: Uint8Array, encoding = 'latin1'): string =>
  // Without `stream`, Node 20 drops a leading ÿ.
  new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes, { stream: true });

/** Cuts a file at its marker line. This comes first, as a picture's bytes would mislead the text decoder. */
export function splitFile(bytes: Uint8Array): { text: string; picture?: Uint8Array } {
  const wide = { ÿþ: 'utf-16le', þÿ: 'utf-16be' }[units(bytes.subarray(0, 2))];
  const marker = MARKER.exec(units(bytes, wide));
  if (!marker) return { text: decodeText(bytes) };
  const size = wide ? 2 : 1;
  const picture = bytes.subarray((marker.index + marker[0].length) * size);
  return {
    text: decodeText(bytes.subarray(0, marker.index * size)),
    picture: picture.length ? picture : undefined,
  };
}

/** Whether the picture is IFF. Other formats are the browser's to decode, so only their ends are checked. */
export function isIff(picture: Uint8Array): boolean {
  const head = units(picture.subarray(0, 16));
  if (head.startsWith('FORM')) return true;
  if (head.search(PICTURE)) {
    fail('unsupported', 'What follows **ILBM** is not an ILBM, PNG, JPEG, WebP or GIF picture.');
  }
  const whole =
    head[0] === 'R'
      ? new DataView(picture.buffer, picture.byteOffset).getUint32(4, true) + 8 <= picture.length
      : units(picture).includes({ G: '\0;', ÿ: 'ÿÙ' }[head[0]!] ?? 'IEND');
  if (!whole) fail('syntax', 'The picture is cut short.');
  return false;
}
