/** Closes the page's menu of programs on Escape, and on a click or a move of the focus outside it. */
export function wireProgramMenu(): void {
  const menu = document.querySelector<HTMLDetailsElement>('.program-menu');
  if (!menu) return;
  for (const type of ['pointerdown', 'focusin', 'blur']) {
    addEventListener(type, ({ target }) => {
      if (!(target instanceof Node && menu.contains(target))) menu.open = false;
    });
  }
  menu.onkeydown = ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  };
}
