export const GREEN = [0, 255, 0, 255];

/** `body` starts on line 2, and sets `c` from `p`. */
export const image = (body: string): string => `void mainImage(out vec4 c, in vec2 p) {\n${body}\n}`;

/** Green where `condition` holds, red where it does not. */
export const greenIf = (condition: string, before = ''): string =>
  image(`${before}\nc = (${condition}) ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);`);
