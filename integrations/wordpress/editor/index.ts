// The Puzzle block in the editor. The rest of its description is in block.json.
import { Chooser } from './chooser.js';
import { Preview } from './preview.js';
import { Settings } from './settings.js';
import {
  __,
  blockEditor,
  blocks,
  components,
  el,
  Fragment,
  useRef,
  useState,
} from './wordpress.js';
import type { Attributes, BlockProps } from './wordpress.js';

/** What belongs to one puzzle, and would be wrong for the next. */
const NO_PUZZLE: Attributes = {
  id: undefined,
  puzzle: undefined,
  src: undefined,
  image: undefined,
  size: undefined,
  practice: undefined,
  solutionCells: undefined,
};

const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };

/** WordPress treats an Author's attributes as HTML when it saves them. */
const asTyped = (saved: Attributes): Attributes =>
  JSON.parse(JSON.stringify(saved).replace(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity]!));

function Edit({ attributes: saved, setAttributes }: BlockProps): unknown {
  const attributes = asTyped(saved);
  const ref = useRef<HTMLElement>();
  const [replacing, setReplacing] = useState(false);
  const chosen = !!(attributes.src || attributes.puzzle);
  const onChoose = (puzzle: Attributes): void => {
    setAttributes({ ...NO_PUZZLE, ...puzzle });
    setReplacing(false);
    // The button that has the focus is about to go.
    ref.current?.focus();
  };
  const replace = el(
    components.ToolbarButton,
    { onClick: () => setReplacing(!replacing) },
    replacing ? __('Cancel', 'puzzle-elements') : __('Replace', 'puzzle-elements'),
  );
  return el(
    Fragment,
    null,
    chosen && el(blockEditor.BlockControls, { group: 'other' }, replace),
    chosen && el(Settings, { attributes, setAttributes }),
    el(
      'div',
      blockEditor.useBlockProps({ ref }),
      chosen && !replacing ? el(Preview, { attributes }) : el(Chooser, { onChoose }),
    ),
  );
}

blocks.registerBlockType('puzzle-elements/puzzle', { edit: Edit, save: () => null });
