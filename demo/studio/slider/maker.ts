import { html } from 'lit';
import { fail } from '../../../src/core/game/error.js';
import type { Point } from '../../../src/core/game/puzzle.js';
import type { PuzzRules } from '../../../src/core/slider/puzz.js';
import { createRules } from '../../../src/core/slider/rules.js';
import { shuffle } from '../../../src/core/slider/shuffle.js';
import type { SlideMode } from '../../../src/core/slider/types.js';
import { writePuzzText } from '../../../src/core/slider/write.js';
import { button, checkbox, chips, numberField, textField, type Options } from '../parts/fields.js';
import type { Desk, Maker } from '../state/draft.js';
import { cleared, cropped, isTiles, resized, sizeOf, tiles } from './board.js';
import type { Photo, SliderForm } from './form.js';
import { renderPainter } from './painter.js';
import { drawStart, readPhoto } from './picture.js';

const SAMPLE = './puzzles/slider/harbour.jpg';
/** Tiles on the largest board are just within a file's 254 blocks. */
const SIDES = [2, 15] as const;
const MODES: Options<SlideMode> = [
  [0, 'One square'],
  [1, 'Until it is stopped'],
  [2, 'Pushing others'],
];

const samplePhoto = (): Promise<Photo | undefined> =>
  fetch(SAMPLE)
    .then(async (response) => readPhoto(new Uint8Array(await response.arrayBuffer())))
    .catch(() => undefined);

function shuffleForm({ draft: { form }, change, tell }: Desk<SliderForm>): void {
  if (isTiles(form)) return change(tiles(sizeOf(form)));
  const position = shuffle(createRules(form.start, form.goal, form.mode));
  if (position) change({ start: position.grid });
  else tell('No other start was found. The blocks need a goal, and room to move.');
}

function renderBasics(desk: Desk<SliderForm>): unknown {
  const { form, picture } = desk.draft;
  const { change } = desk;
  const [width, height] = sizeOf(form);
  // A file's own picture shows its start, so a new deal would jumble it for good.
  const resize = (size: Point): void => change((form.own ? cropped : resized)(form, size));
  return html`<div class="dropzone">
      ${button('Choose a picture…', () => desk.browse('image/*,.iff,.ilbm,.lbm'), 'primary')}
      <span class="hint">or drop or paste one anywhere</span>
      ${picture ? button('Use no picture', () => change({ photo: undefined, own: undefined }), 'link') : ''}
    </div>
    <div class="row">
      ${numberField('Across', width, SIDES, (across) => resize([across, height]))}
      ${numberField('Down', height, SIDES, (down) => resize([width, down]))}
      ${form.own ? '' : button('Shuffle', () => shuffleForm(desk))}
      ${form.photo ? checkbox('Numbers', form.numbers, (numbers) => change({ numbers })) : ''}
    </div>
    ${textField('Instructions', form.instructions.replaceAll('\n', ' '), (instructions) => change({ instructions }), 'Optional')}`;
}

export const slider: Maker<SliderForm> = {
  name: 'Sliding blocks',
  from: 'from a photograph',
  icon: 'M3 3h8v8H3zM13 3h8v8h-8zM3 13h8v8H3zM14 17h7M18 14l3 3-3 3',
  extension: () => 'puzzle',

  fresh: async () => ({
    ...tiles([3, 3]),
    photo: await samplePhoto(),
    instructions: '',
    mode: 0,
    numbers: false,
  }),

  async build({ form, picture }) {
    const { start, goal, instructions, mode, photo, own } = form;
    if (!start.flat().some((block) => block > 0)) fail('syntax', 'Paint a block under Start.');
    if (!goal.flat().some(Boolean)) fail('syntax', 'Under Goal, click where a block must end.');
    const file = { start, goal, instructions, mode };
    if (photo) {
      const { picture, side } = await drawStart(form, photo);
      return { text: writePuzzText({ ...file, picture, square: [0, 0, side, side] }), picture };
    }
    if (!own || !picture) return { text: writePuzzText(file), picture: undefined };
    // However many squares there are now, they share the same part of the picture.
    const [x, y, ...sides] = own.square;
    const [across, down] = sides.map((side, i) =>
      Math.floor((side * own.size[i]!) / sizeOf(form)[i]!),
    );
    const square = [x, y, across || 1, down || 1] as const;
    return { text: writePuzzText({ ...file, picture, square, score: own.score }), picture };
  },

  adopt(rules, form) {
    const { picture, square, score, ...file } = (rules as PuzzRules).file!;
    const own = picture && { square, score, size: sizeOf(file) };
    return { ...form, ...file, own, photo: picture && form.photo };
  },

  render(desk) {
    const { form } = desk.draft;
    const [width, height] = sizeOf(form);
    const fill = (): void => desk.change(tiles([Math.max(2, width), Math.max(2, height)]));
    return html`${renderBasics(desk)}
      <h3>Your own blocks <small>Optional: any shapes, walls and goals.</small></h3>
      ${renderPainter(desk)}
      <div class="row">
        ${button('Clear the board', () => desk.change(cleared(form)))}
        ${form.own ? html`<span class="hint">Each block takes the part of the file’s picture that it starts on.</span>` : button('Fill with tiles', fill)}
      </div>
      ${chips('A block slides', form.mode, MODES, (mode) => desk.change({ mode }))}`;
  },
};
