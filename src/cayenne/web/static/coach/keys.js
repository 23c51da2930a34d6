/** Keys that work anywhere on a screen, except in a dialog or a form's control. */

/**
 * @param {string} key As `KeyboardEvent.key` has it, in either case.
 * @param {(press: KeyboardEvent) => unknown} action
 * @param {AbortSignal} signal
 */
export function onKey(key, action, signal) {
  /** @param {KeyboardEvent} press */
  const listener = (press) => {
    if (press.key?.toLowerCase() !== key.toLowerCase()) return;
    if (press.ctrlKey || press.metaKey || press.altKey) return;
    if (document.querySelector("dialog[open], :is(input, select, textarea):focus")) return;
    press.preventDefault();
    action(press);
  };
  addEventListener("keydown", listener, { signal });
}
