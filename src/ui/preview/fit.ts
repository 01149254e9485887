import type { Settings } from '../state/settings.svelte.ts';

interface Size {
  width: number;
  height: number;
}

type Sizing = Pick<Settings, 'shape' | 'exactWidth' | 'exactHeight' | 'pixelRatio'>;

const scaled = ({ width, height }: Size, factor: number): Size => ({
  width: Math.max(1, Math.round(width * factor)),
  height: Math.max(1, Math.round(height * factor)),
});

const scaleToFit = (size: Size, room: Size): number =>
  Math.min(room.width / size.width, room.height / size.height);

/** The picture's size on the page, in CSS pixels, and the size it is drawn at. */
export function fit(room: Size, sizing: Sizing, screenRatio: number): { shown: Size; drawn: Size } {
  if (sizing.shape === 'exact') {
    const drawn = scaled({ width: sizing.exactWidth, height: sizing.exactHeight }, 1);
    return { shown: scaled(drawn, Math.min(1, scaleToFit(drawn, room))), drawn };
  }
  // The room is measured in whole pixels; half a pixel of slack keeps its rounding from leaving a gap.
  const wide = { width: room.width, height: (room.width * 9) / 16 };
  const shown =
    sizing.shape === 'fill' ? room : scaled(wide, Math.min(1, (room.height + 0.49) / wide.height));
  return { shown, drawn: scaled(shown, sizing.pixelRatio === 'screen' ? screenRatio : sizing.pixelRatio) };
}
