/**
 * The frame gets the keyboard from the user alone. A program that asks for the focus must not take
 * it from the editor or scroll the lesson, so its wish waits for a click.
 */
export function takeKeyboardOnClick(): void {
  const focus = Reflect.get(HTMLElement.prototype, 'focus');
  const showModal = Reflect.get(HTMLDialogElement.prototype, 'showModal');
  let grantWish: (() => void) | undefined;

  HTMLElement.prototype.focus = function (options): void {
    if (document.hasFocus()) focus.call(this, options);
    else grantWish = () => this.focus({ preventScroll: true });
  };

  // A dialog takes the focus as it opens, unless it is inert.
  HTMLDialogElement.prototype.showModal = function (): void {
    this.inert = !document.hasFocus();
    showModal.call(this);
    this.inert = false;
  };

  // A menu or a tool button cancels the press so that the focus stays, which would be outside.
  const enter = (): void => {
    window.focus();
    if (document.activeElement === document.body) grantWish?.();
    grantWish = undefined;
  };
  addEventListener('mousedown', enter, true);
}
