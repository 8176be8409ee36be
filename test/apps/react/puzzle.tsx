import type { HexPuzzle } from 'puzzle-elements/hex-puzzle';
import 'puzzle-elements/hex-puzzle';
import 'puzzle-elements/react';
import { useEffect, useRef, useState } from 'react';

export function Puzzle({ saved }: { saved: string }) {
  const tag = useRef<HexPuzzle>(null);
  const [moves, setMoves] = useState(0);

  useEffect(() => {
    if (saved) tag.current!.restore(saved).catch(console.warn);
  }, [saved]);

  function onChange() {
    setMoves(tag.current!.moveCount);
    fetch('/progress', { method: 'PUT', body: tag.current!.save() });
  }

  return (
    <>
      <hex-puzzle ref={tag} size={2} seed="app" no-controls no-storage onpuzzle-change={onChange} />
      <button disabled={!moves} onClick={() => tag.current!.undo()}>
        Undo
      </button>
      <button onClick={() => tag.current!.hint()}>Hint</button>
      <output>{moves}</output>
    </>
  );
}
