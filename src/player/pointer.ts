/** Shadertoy's `iMouse`, and where the pointer hovers, from mouse, pen or the first finger on a canvas. */
export class Pointer {
  hover: number[] | undefined;
  #position = [0, 0];
  #pressedAt = [0, 0];
  #heldBy: number | undefined;
  #isPressUnseen = false;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal, onChange: (isOnlyHover?: boolean) => void) {
    const locate = ({ clientX, clientY }: PointerEvent): number[] => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const x = ((clientX - left) / width) * canvas.width;
      this.hover = [x, canvas.height - ((clientY - top) / height) * canvas.height];
      return this.hover.map(Math.floor);
    };
    const press = (event: PointerEvent): void => {
      if (!event.isPrimary) return;
      // The keyboard's pointer is unknown to the browser, and cannot be captured.
      if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
      this.#heldBy = event.pointerId;
      this.#position = this.#pressedAt = locate(event);
      this.#isPressUnseen = true;
      onChange();
    };
    const move = (event: PointerEvent): void => {
      if (!event.isPrimary) return;
      const position = locate(event);
      if (event.pointerId === this.#heldBy) this.#position = position;
      onChange(event.pointerId !== this.#heldBy);
    };
    const release = (event: PointerEvent): void => {
      if (event.pointerId !== this.#heldBy) return;
      this.#heldBy = undefined;
      onChange();
    };
    canvas.style.touchAction = 'none';
    canvas.addEventListener('pointerdown', press, { signal });
    canvas.addEventListener('pointermove', move, { signal });
    for (const name of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      canvas.addEventListener(name, release, { signal });
    }
  }

  /** The value for a new frame. Only one frame sees a press. */
  take(): number[] {
    const [x, y] = this.#pressedAt;
    const mouse = [...this.#position, this.#heldBy === undefined ? -x : x, this.#isPressUnseen ? y : -y];
    this.#isPressUnseen = false;
    return mouse;
  }
}
