import type { MeshSettings, Vec3 } from '../sketch.ts';
import { FOCAL_LENGTH } from './matrices.ts';
import { DEFAULT_MESH } from './settings.ts';

const rounded = (values: number[], digits: number): Vec3 =>
  values.map((value) => +value.toFixed(digits) || 0) as Vec3;

/** The other projection's settings that leave the mesh where it is on a picture of this size. */
export function withProjection(
  mesh: MeshSettings,
  projection: MeshSettings['projection'],
  { width, height }: { width: number; height: number },
): MeshSettings {
  if (projection === mesh.projection) return mesh;
  const [x, y, z] = mesh.translate;
  const rotate = rounded([mesh.rotate[0], -mesh.rotate[1], -mesh.rotate[2]], 2);
  const distance = projection === 'pixels' ? Math.max(1, -z) : -DEFAULT_MESH.translate[2];
  const pixelsPerUnit = (FOCAL_LENGTH * height) / 2 / distance;
  if (projection === 'pixels') {
    const translate = rounded([width / 2 + x * pixelsPerUnit, height / 2 - y * pixelsPerUnit, 0], 0);
    return {
      ...mesh,
      projection,
      translate,
      rotate,
      scale: rounded(
        mesh.scale.map((side) => side * pixelsPerUnit),
        0,
      ),
    };
  }
  const translate = rounded(
    [(x - width / 2) / pixelsPerUnit, (height / 2 - y) / pixelsPerUnit, -distance],
    2,
  );
  return {
    ...mesh,
    projection,
    translate,
    rotate,
    scale: rounded(
      mesh.scale.map((side) => side / pixelsPerUnit),
      2,
    ),
  };
}
