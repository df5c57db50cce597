/** The app's styles for a shadow root. There a `rem` would follow the other page's font, so it is fixed. */
export function sheetOf(...styles: string[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles.join("\n").replace(/([\d.]+)rem\b/g, (_, size) => `${16 * size}px`));
  return sheet;
}

/** It takes no sheet away, since a load that was given up may still come this far. */
export function adopt({ shadowRoot }: Element, sheet: CSSStyleSheet): void {
  const sheets = (shadowRoot as ShadowRoot).adoptedStyleSheets;
  if (!sheets.includes(sheet)) sheets.push(sheet);
}
