import type { HexPuzzle } from 'puzzle-elements/hex-puzzle';
import 'puzzle-elements/hex-puzzle';
import 'puzzle-elements/react';
import { useEffect, useRef, useState } from 'react';

export function Puzzle({ saved }: { saved: string }) {
  const tag = useRef<HexPuzzle>(null);
  const [moves, setMoves] = useState(0);

  useEffect(() => {
    const puzzle = tag.current!;
    const onChange = () => {
      setMoves(puzzle.moveCount);
      fetch('/progress', { method: 'PUT', body: puzzle.save() });
    };
    puzzle.addEventListener('puzzle-change', onChange);
    if (saved) puzzle.restore(saved).catch(console.warn);
    return () => puzzle.removeEventListener('puzzle-change', onChange);
  }, [saved]);

  return (
    <>
      <hex-puzzle ref={tag} size={2} seed="app" no-controls no-storage />
      <button disabled={!moves} onClick={() => tag.current!.undo()}>
        Undo
      </button>
      <button onClick={() => tag.current!.hint()}>Hint</button>
      <output>{moves}</output>
    </>
  );
}
