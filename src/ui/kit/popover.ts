const GAP = 4;

/** Puts an open popover under its anchor, or over it where there is no room, and within the window. */
export function placePopover({ style, offsetWidth, offsetHeight }: HTMLElement, anchor: Element): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const fitsBelow = bottom + GAP + offsetHeight < innerHeight;
  style.left = `${Math.max(GAP, Math.min(left, innerWidth - offsetWidth - GAP))}px`;
  style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - offsetHeight)}px`;
}
