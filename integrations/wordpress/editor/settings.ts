import { __, blockEditor, components, CONTROL, el, Fragment } from './wordpress.js';
import type { BlockProps } from './wordpress.js';

const { PanelBody, TextControl, ToggleControl } = components;

/** The sidebar: the options that mean something for this kind of puzzle. */
export function Settings({ attributes, setAttributes }: BlockProps): unknown {
  const { puzzle, src, image } = attributes;
  // With only an address, the kind is not known before the file loads.
  const mayBe = (kind: string): boolean => !puzzle || puzzle === kind;

  const text = (name: string, label: string, help?: string): unknown =>
    el(TextControl, {
      ...CONTROL,
      label,
      help,
      value: attributes[name] ?? '',
      onChange: (value: string) => setAttributes({ [name]: value || undefined }),
    });
  /** An option named `no…` is offered the right way round. */
  const toggle = (name: string, label: string, help?: string): unknown =>
    el(ToggleControl, {
      __nextHasNoMarginBottom: true,
      label,
      help,
      checked: !!attributes[name] !== name.startsWith('no'),
      onChange: () => setAttributes({ [name]: !attributes[name] || undefined }),
    });

  const main = el(
    PanelBody,
    { title: __('Settings', 'puzzle-elements') },
    text('label', __('Title', 'puzzle-elements')),
    !src &&
      el(
        Fragment,
        null,
        text(
          'size',
          __('Size', 'puzzle-elements'),
          __('One number, such as 3, or two, such as 4x2.', 'puzzle-elements'),
        ),
        text(
          'seed',
          __('Shuffle', 'puzzle-elements'),
          __(
            'Any word gives all readers the same shuffle, and {date} a new one each day. Empty is random.',
            'puzzle-elements',
          ),
        ),
        puzzle === 'hex' && toggle('noCorners', __('Corners', 'puzzle-elements')),
        puzzle === 'hex' && toggle('practice', __('Practice', 'puzzle-elements')),
      ),
    mayBe('slider') &&
      (src || image) &&
      toggle('numbers', __('Numbers on tiles', 'puzzle-elements')),
    mayBe('slider') &&
      src &&
      toggle('boardOnly', __('Crop the picture’s frame', 'puzzle-elements')),
    mayBe('crossword') && toggle('autoCheck', __('Mark wrong letters', 'puzzle-elements')),
    toggle(
      'noHints',
      __('Hints and solution', 'puzzle-elements'),
      __('Hiding them protects no prize: a file shows its answers to anyone.', 'puzzle-elements'),
    ),
    toggle('noControls', __('Toolbar', 'puzzle-elements')),
    toggle('noStorage', __('Remember progress', 'puzzle-elements')),
    toggle('readonly', __('Show only', 'puzzle-elements')),
  );

  const more = el(
    PanelBody,
    { title: __('More options', 'puzzle-elements'), initialOpen: false },
    mayBe('crossword') &&
      text(
        'solutionCells',
        __('Prize word cells', 'puzzle-elements'),
        __('Column and row of each, counted from 0: 1,0 3,2 4,4', 'puzzle-elements'),
      ),
    text(
      'date',
      __('Date', 'puzzle-elements'),
      __('YYYY-MM-DD, for a daily puzzle. Empty is the reader’s today.', 'puzzle-elements'),
    ),
    text(
      'storageKey',
      __('Progress key', 'puzzle-elements'),
      __(
        'A name of its own lets readers keep their letters if you correct the file.',
        'puzzle-elements',
      ),
    ),
  );

  return el(blockEditor.InspectorControls, null, main, more);
}
