import { elementType } from '../meaning/inference.ts';
import type { Type } from '../meaning/symbols.ts';
import { shapeOf } from '../meaning/types.ts';

const MOST_PARTS = 64;

/** What follows a value to name each number in it, such as `.x`, `[1].y` or `.normal.z`. A sampler has none. */
export function partsOf(type: Type | undefined): string[] {
  const indexed = (count: number): string[] => {
    const inner = partsOf(elementType(type));
    return Array.from({ length: Math.min(count, MOST_PARTS) }, (_, at) =>
      inner.map((part) => `[${at}]${part}`),
    )
      .flat()
      .slice(0, MOST_PARTS);
  };
  if (type?.length !== undefined) return indexed(type.length);
  const shape = shapeOf(type);
  if (shape && shape.columns > 1) return indexed(shape.columns);
  if (shape) return shape.rows === 1 ? [''] : ['.x', '.y', '.z', '.w'].slice(0, shape.rows);
  return (type?.struct?.fields ?? [])
    .flatMap((field) => partsOf(field.type).map((part) => `.${field.name}${part}`))
    .slice(0, MOST_PARTS);
}

/** Whether a function outside all others can take and return a value of this type. */
export const canPass = (type: Type | undefined): type is Type =>
  partsOf(type).length > 0 && (!type!.struct || (type!.struct.isGlobal && !!type!.name));
