import { adoptStyles } from '../adopt-styles.ts';
import { ARROWS } from '../arrows.ts';
import styles from './key-pointer.css?inline';

/** No real pointer has it. */
const POINTER_ID = -2;

/**
 * Adds a stop for Tab over a canvas, which must fill its positioned parent. Its keys become the canvas's pointer events.
 * Being an element of its own, it leaves every key on the canvas to the sketch and the camera.
 */
export function addKeyPointer(canvas: HTMLCanvasElement): void {
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'marchpane-pointer',
  });
  const [ring, hint] = ['i', 'span'].map((tag) => button.appendChild(document.createElement(tag)));
  /** In hundredths of the picture, from its bottom left. */
  let place = [50, 50];
  let isHeld = false;

  function show(): void {
    Object.assign(ring.style, { left: `${place[0]}%`, bottom: `${place[1]}%` });
    button.ariaPressed = String(isHeld);
    hint.textContent = isHeld ? 'Pointer: arrows drag, Space lets go' : 'Pointer: Space presses, arrows move';
  }

  function send(type: string): void {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    const [clientX, clientY] = [left + (width * place[0]) / 100, bottom - (height * place[1]) / 100];
    canvas.dispatchEvent(
      new PointerEvent(type, { clientX, clientY, isPrimary: true, pointerId: POINTER_ID }),
    );
    show();
  }

  function hold(holds: boolean): void {
    if (holds === isHeld) return;
    isHeld = holds;
    send(holds ? 'pointerdown' : 'pointerup');
  }

  button.onclick = (): void => hold(!isHeld);
  button.onblur = (): void => hold(false);
  button.onkeydown = (event): void => {
    const way = ARROWS[event.key];
    if (event.key === 'Escape') hold(false);
    if (!way || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    place = place.map((share, axis) =>
      Math.max(0, Math.min(100, share + way[axis] * (event.shiftKey ? 10 : 1))),
    );
    send('pointermove');
  };
  show();
  adoptStyles(styles, canvas);
  canvas.after(button);
}
