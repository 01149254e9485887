const sheets = new Map<string, CSSStyleSheet>();

/** Makes styles hold where an element is, also in a shadow tree or under a policy that forbids inline ones. */
export function adoptStyles(styles: string, element: HTMLElement): void {
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  const root = element.getRootNode();
  const holder = root instanceof ShadowRoot ? root : document;
  if (!holder.adoptedStyleSheets.includes(sheet)) holder.adoptedStyleSheets.push(sheet);
}
