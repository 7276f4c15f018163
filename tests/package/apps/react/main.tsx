import { useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { MineSweeper } from 'slotkit/mine-sweeper';
import 'slotkit/mine-sweeper';

function App() {
  const game = useRef<MineSweeper>(null);
  const [board, setBoard] = useState(['*.', '..']);
  const [result, setResult] = useState('');
  return (
    <>
      <mine-sweeper
        ref={game}
        className="game"
        board={board}
        noToolbar
        onmines-end={({ detail }) => setResult(detail.won ? 'won' : 'lost')}
      />
      <button onClick={() => setBoard(['*..', '...'])}>Wider</button>
      <output>{result}</output>
    </>
  );
}

createRoot(document.querySelector('main')!).render(<App />);
