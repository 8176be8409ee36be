/**
 * The table of kinds: the one place where shared code names a kind of puzzle. The kind is its
 * folder in `core`, the tag its folder in `elements`, and the signature tells its files by content.
 */
export const KINDS = {
  // A picture after UTF-8 text makes the head read as Windows-1252, and a no-break space as “Â ”.
  slider: { tag: 'puzz-slider', signature: /^[ \tÂ]*PUZZ[ \tÂ]*\d+([.,]|[ \tÂ]*(;|$))/im },
  hex: {
    tag: 'hex-puzzle',
    signature:
      /^[ \t]*((corners|size[xy]|starting ?position)[ \t]*:|size[ \t]*:[ \t]*\d+[ \t]*$)/im,
  },
  polyomino: {
    tag: 'polyomino-board',
    signature: /^[ \t]*\[[ \t]*(general|board|block ?\d+)[ \t]*\][ \t]*([#;]|$)/im,
  },
  crossword: {
    tag: 'swede-crossword',
    signature:
      /^PK[^ -~]{2}|ACROSS&DOWN|ipuz\.org\\?\/|["“](clues|dimensions)["”]\s*:|<(\w+:)?(crossword-compiler|rectangular-puzzle)|^[ \t]*\d+[ \t]*,[ \t]*\d+[ \t]*(\/[ \t]*[a-z]|$)/im,
  },
} as const satisfies Record<Kind, object>;

export type Kind = 'slider' | 'hex' | 'polyomino' | 'crossword';
