// Exact numbers of points, which travel as strings and never become floats on their way back.

import Fraction from "fraction.js";

const MAX_TEXT_LENGTH = 24;
const DECIMAL = /^(\d*)[.,]?(\d*)$/;
const FRACTION = /^(?:(\d+)\s+)?(\d+)\s*\/\s*(\d+)$/;
/** The fractions that an average of bids, or the value of a play, most often ends in. */
const GLYPHS = new Map(Array.from("½⅓⅔¼¾⅙⅚⅛⅜⅝⅞", (glyph) => [glyph.normalize("NFKC").replace("⁄", "/"), glyph]));

/** Reads a number that the server has written. */
export function toExact(text: string): Fraction {
  return new Fraction(text);
}

/** Reads a number as people write it: `6.5`, `6,5`, `6½` or `2 1/3`. */
export function parseAmount(typed: string): Fraction | null {
  // Normalising spells out a glyph such as ½, and turns the full-width digits of East Asian keyboards into plain ones.
  const plain = typed
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .replace(/⁄/g, "/")
    .replace(/[−–]/g, "-")
    .trim();
  if (plain.length > MAX_TEXT_LENGTH) return null;
  const size = readSize(plain.replace(/^[-+]\s*/, ""));
  return size && plain.startsWith("-") ? size.neg() : size;
}

function readSize(text: string): Fraction | null {
  const fraction = FRACTION.exec(text);
  if (fraction) {
    const [, whole = "0", above = "0", below = "0"] = fraction;
    return BigInt(below) === 0n ? null : new Fraction(BigInt(above), BigInt(below)).add(BigInt(whole));
  }
  const [, whole = "", places = ""] = DECIMAL.exec(text) ?? [];
  const couldBeThousands = /^[1-9]\d{0,2},\d{3}$/.test(text);
  if (whole + places === "" || couldBeThousands) return null;
  return new Fraction(BigInt(whole + places), 10n ** BigInt(places.length));
}

/** Writes a number as the server does: a decimal where that ends, and otherwise a fraction. */
export function writeAmount(amount: Fraction): string {
  const decimal = amount.toString();
  return decimal.includes("(") ? amount.toFraction() : decimal;
}

/** As the values of endgame plays are written: `¾`, `−1½` or `15/16`. */
export function formatFraction(amount: string): string {
  const mixed = toExact(amount).toFraction(true);
  return mixed.replace(/ ?(\d+\/\d+)$/, (all, part: string) => GLYPHS.get(part) ?? all).replace("-", "−");
}

/** For the eye and the ear: `6.5`, `−1`, `2⅓` or `2 1/12`. */
export function formatAmount(amount: string): string {
  return amount.includes("/") ? formatFraction(amount) : amount.replace("-", "−");
}

/** The same, always with a sign. */
export function formatSigned(amount: string): string {
  return amount.startsWith("-") ? formatAmount(amount) : `+${formatAmount(amount)}`;
}

export function signOf(amount: string): number {
  return toExact(amount).compare(0);
}

export function sumAmounts(amounts: readonly string[]): string {
  return writeAmount(amounts.reduce((total, amount) => total.add(amount), new Fraction(0)));
}
