/** The app's styles for a shadow root. There a `rem` would follow the other page's font, so it is fixed. */
export function sheetOf(...styles: string[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles.join("\n").replace(/([\d.]+)rem\b/g, (_, size) => `${16 * size}px`));
  return sheet;
}
