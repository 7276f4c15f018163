import { part } from './part.js';

const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -5,
  ArrowUp: -5,
  ArrowRight: 5,
  ArrowDown: 5,
};

/** Lets a drag or the arrow keys share the room between the code and the result. */
export function wireSplitter(): void {
  const [splitter, panes] = [part('splitter'), part('panes')];

  function setShare(percent: number): void {
    const share = Math.round(Math.min(Math.max(percent, 15), 85));
    splitter.ariaValueNow = String(share);
    panes.style.setProperty('--share', `${share}%`);
  }

  splitter.onpointerdown = (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  };
  splitter.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!splitter.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = panes.getBoundingClientRect();
    const isUpright = splitter.offsetHeight > splitter.offsetWidth;
    setShare(100 * (isUpright ? (clientX - left) / width : (clientY - top) / height));
  };
  splitter.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    setShare(Number(splitter.ariaValueNow) + step);
  };
}
