/** Ignores the second click of a double one, which was meant for the button that was in this place before. */
export function onFirstClick(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) action();
  };
}
