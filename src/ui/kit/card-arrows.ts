import { ARROWS } from '../../player/arrows.ts';

/** Lets the arrow keys move the focus among the cards in an element, by where they lie on screen. */
export function cardArrows(element: HTMLElement): void {
  element.addEventListener('keydown', (event) => {
    const way = ARROWS[event.key];
    const cards = [...element.querySelectorAll<HTMLElement>('[data-card]')];
    const at = cards.findIndex((card) => card === event.target);
    if (!way || at < 0 || event.altKey) return;
    event.preventDefault();
    const [right, up] = way;
    const next = right
      ? cards[at + right]
      : inNextRow(cards[at], up > 0 ? cards.slice(0, at).reverse() : cards.slice(at + 1));
    next?.focus();
  });
}

function inNextRow(card: HTMLElement, ahead: HTMLElement[]): HTMLElement | undefined {
  const { x, y } = card.getBoundingClientRect();
  const others = ahead
    .map((other) => ({ other, box: other.getBoundingClientRect() }))
    .filter(({ box }) => box.y !== y);
  const row = others.filter(({ box }) => box.y === others[0].box.y);
  return row.sort((a, b) => Math.abs(a.box.x - x) - Math.abs(b.box.x - x))[0]?.other;
}
