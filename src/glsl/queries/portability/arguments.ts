import { constantValue } from '../../meaning/constants.ts';
import type { Call } from '../../syntax/tree.ts';

/** Why GLSL leaves the result of a call with these constant arguments undefined. */
export function faultOfArguments({ callee, args }: Call): string | undefined {
  if (callee.kind !== 'name' || callee.symbol) return;
  const [a, b, c] = args.map((each) => (each.type?.name === 'uint' ? NaN : (constantValue(each) ?? NaN)));
  switch (callee.name) {
    case 'smoothstep':
      if (a === b) return '“smoothstep” with equal edges differs between GPUs. For a hard edge, use “step”.';
      return a > b
        ? '“smoothstep” with the larger edge first differs between GPUs. Swap the edges and take “1.0 - smoothstep(…)”.'
        : undefined;
    case 'clamp':
      return b > c
        ? '“clamp” with the larger bound first differs between GPUs. The order is “clamp(x, low, high)”.'
        : undefined;
    case 'pow':
    case 'sqrt':
    case 'inversesqrt':
    case 'log':
    case 'log2':
      return a < 0 ? `“${callee.name}” of a negative number differs between GPUs.` : undefined;
  }
}
