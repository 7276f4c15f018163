interface Mermaid {
  initialize(options: object): void;
  run(options: { nodes: HTMLElement[] }): Promise<void>;
}

/** Below this share of its natural size a diagram's text is hard to read. */
const SMALLEST_SCALE = 0.7;

const dark = matchMedia('(prefers-color-scheme: dark)');

function loadMermaid(address: string): Promise<Mermaid> {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = address;
    script.onload = () => resolve(Reflect.get(window, 'mermaid') as Mermaid);
    script.onerror = () => reject(new Error(`Could not load ${address}.`));
    document.head.append(script);
  });
}

/** A diagram always shows whole. One that has to shrink far for that can be enlarged, and scrolls. */
function offerFullSize(figure: HTMLElement, svg: SVGSVGElement): void {
  const { width } = svg.viewBox.baseVal;
  const button = document.createElement('button');
  button.className = 'quiet';
  button.textContent = 'Full size';
  button.ariaPressed = 'false';
  button.addEventListener('click', () => {
    const isFull = button.ariaPressed === 'false';
    button.ariaPressed = String(isFull);
    svg.style.minWidth = isFull ? `${width}px` : '';
  });
  figure.prepend(button);
  new ResizeObserver(() => {
    const isSmall = figure.clientWidth < width * SMALLEST_SCALE;
    // In the next frame, because the button changes the size that is being observed.
    requestAnimationFrame(() => (button.hidden = !isSmall && button.ariaPressed === 'false'));
  }).observe(figure);
}

async function draw(mermaid: Mermaid, figure: HTMLElement, source: string): Promise<void> {
  const canvas = document.createElement('div');
  canvas.textContent = source;
  figure.replaceChildren(canvas);
  await mermaid.run({ nodes: [canvas] });
  const svg = canvas.querySelector('svg');
  if (svg) offerFullSize(figure, svg);
}

/** Draws the page's Mermaid blocks, and again when the colour scheme changes. */
export async function drawDiagrams(): Promise<void> {
  const figures = [...document.querySelectorAll<HTMLElement>('.diagram')];
  const address = figures.at(0)?.dataset.library;
  if (!address) return;
  const sources = figures.map((figure) => figure.textContent);
  const mermaid = await loadMermaid(address);

  async function drawAll(): Promise<void> {
    const theme = dark.matches ? 'dark' : 'neutral';
    // The dark theme's own grey behind an arrow's label has too little contrast.
    const themeVariables = dark.matches ? { edgeLabelBackground: '#222a3a' } : {};
    const fontFamily = 'system-ui, sans-serif';
    mermaid.initialize({ startOnLoad: false, theme, themeVariables, fontFamily });
    for (const [i, figure] of figures.entries()) await draw(mermaid, figure, sources[i]);
  }

  let drawing = drawAll();
  dark.addEventListener('change', () => {
    drawing = drawing.then(drawAll);
  });
  await drawing;
  // The diagrams have moved whatever stands below them.
  document.querySelector(':target')?.scrollIntoView();
}
