// What a Scene may say of its surfaces and its light.
import { definitionsOf, type Unit } from '../../../glsl/meaning/unit.ts';
import type { Declared } from '../../../glsl/syntax/symbols.ts';
import { MATERIAL } from './material-type.ts';
import { functionOfPoint, paintOf } from './shape.ts';

/** The functions named `material` that speak of the Scene's own `Material`, and not of one that the sketch defines. */
export function materialsOf(unit: Unit): Declared[] {
  if (unit.scopes[0].symbols.get('Material')?.some(({ at }) => unit.tokens[at].file)) return [];
  return definitionsOf(unit, 'material').filter(({ type, parameters }) =>
    [type, ...parameters!.map((each) => each.type)].some(({ name }) => name === 'Material'),
  );
}

export const hasMaterial = (unit: Unit): boolean =>
  materialsOf(unit).some(({ parameters }) => {
    const [point, material, extra] = parameters!;
    const isBoth = material?.type.name === 'Material' && material.qualifiers.includes('inout');
    return isBoth && point.type.name === 'vec3' && !extra;
  });

export const hasEnvironment = (unit: Unit): boolean =>
  functionOfPoint(unit, 'environment')?.type.name === 'vec3';

const startOf = (unit: Unit, point: string): string =>
  `Material(${paintOf(unit, point)}, 0.6, 0.0, 0.0, 1.5, vec3(0.0))`;

/** Defines `materialAt`, which gives the material at a point with every field in its range. */
export function materialAt(unit: Unit): string {
  const isGiven = hasMaterial(unit);
  return `${isGiven ? '' : `${MATERIAL}\n\n`}Material materialAt(vec3 p) {
    Material m = ${startOf(unit, 'p')};${isGiven ? '\n    material(p, m);' : ''}
    vec3 shares = clamp(vec3(m.roughness, m.metal, m.glass), 0.0, 1.0);
    return Material(max(m.albedo, 0.0), shares.x, shares.y, shares.z, max(m.ior, 1.0), max(m.emission, 0.0));
}`;
}

/** The body of a function that gives the surface's linear colour at the point with this name. */
export const albedoBody = (unit: Unit, point: string): string =>
  hasMaterial(unit)
    ? `Material mpn_m = ${startOf(unit, point)}; material(${point}, mpn_m); return mpn_m.albedo;`
    : `return ${paintOf(unit, point)};`;
