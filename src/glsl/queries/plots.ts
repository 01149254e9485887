/** The graph of a built-in function. */
export interface Plot {
  /** The call that is drawn. */
  label: string;
  from: number;
  to: number;
  y(x: number): number;
}

type Curve = [y: (x: number) => number, from: number, to: number, args?: string];

const clamp = (x: number): number => Math.min(Math.max(x, 0), 1);
const mod = (x: number, by: number): number => x - by * Math.floor(x / by);

const CURVES = new Map<string, Curve>(
  Object.entries({
    smoothstep: [(x) => clamp(x) ** 2 * (3 - 2 * clamp(x)), -0.5, 1.5, '0., 1., x'],
    step: [(x) => +(x >= 0.5), -0.5, 1.5, '.5, x'],
    clamp: [clamp, -0.5, 1.5, 'x, 0., 1.'],
    mix: [(x) => 1 + x, -0.5, 1.5, '1., 2., x'],
    min: [(x) => Math.min(x, 1), -1, 2, 'x, 1.'],
    max: [(x) => Math.max(x, 0), -1, 2, 'x, 0.'],
    mod: [(x) => mod(x, 2), -4, 4, 'x, 2.'],
    pow: [(x) => x ** 3, 0, 1, 'x, 3.'],
    fract: [(x) => mod(x, 1), -2, 2],
    floor: [Math.floor, -2, 2],
    ceil: [Math.ceil, -2, 2],
    round: [Math.round, -2, 2],
    trunc: [Math.trunc, -3, 3],
    abs: [Math.abs, -1, 1],
    sign: [Math.sign, -1, 1],
    sin: [Math.sin, -6.28, 6.28],
    cos: [Math.cos, -6.28, 6.28],
    tan: [Math.tan, -1.3, 1.3],
    asin: [Math.asin, -1, 1],
    acos: [Math.acos, -1, 1],
    atan: [Math.atan, -6, 6],
    tanh: [Math.tanh, -3, 3],
    exp: [Math.exp, -3, 1],
    exp2: [(x) => 2 ** x, -3, 2],
    log: [Math.log, 0.1, 4],
    log2: [Math.log2, 0.25, 4],
    sqrt: [Math.sqrt, 0, 4],
    inversesqrt: [(x) => x ** -0.5, 0.25, 4],
  } satisfies Record<string, Curve>),
);

export function plotOf(name: string): Plot | undefined {
  const curve = CURVES.get(name);
  if (!curve) return;
  const [y, from, to, args = 'x'] = curve;
  return { label: `${name}(${args})`, from, to, y };
}
