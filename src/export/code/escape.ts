// Users' text, made safe for each place that an export puts it in.

/** For an element's text or an attribute in double quotes. */
export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A value as JavaScript that may stand inside a `script` element. */
export const scriptValue = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** A template literal that holds the text as it is, also inside a `script` element. */
export const templateLiteral = (text: string): string =>
  `\`${text.replace(/[\\`]|\$(?=\{)|(?<=<)[/!]/g, '\\$&')}\``;

/** One line of GLSL comment. A backslash at its end would swallow the next line. */
export const glslComment = (text: string): string =>
  `// ${text.replace(/[\p{C}\s]+/gu, ' ').replace(/[\\ ]+$/, '')}`;
