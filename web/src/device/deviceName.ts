// The first match counts, since each browser also claims to be the older ones.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Mac/,
  Linux: /Linux/,
};

const find = (names: Record<string, RegExp>) =>
  Object.keys(names).find((name) => names[name]?.test(navigator.userAgent));

/** "Firefox, Android": enough for a player to tell their own devices apart. */
export const deviceName = () => [find(BROWSERS), find(SYSTEMS)].filter(Boolean).join(", ") || undefined;
