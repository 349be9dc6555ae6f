export const recordWords = {
  title: "Open a record",
  lead: "Step through its main line, count it, or play on from any move.",
  drop: "Drop a file here",
  formats: "SGF, GIB (Tygem), NGF (WBaduk) or UGI (Pandanet)",
  choose: "Choose a file",
  reading: "Reading the record…",
  paste: "Or paste SGF",
  pasteExample: "(;SZ[19];B[pd];W[dp])",
  open: "Open",
  kept: "The record is kept on this server, where anybody who has its link can see it.",
  failed: (name: string | null) => (name === null ? "The text could not be opened." : `${name} could not be opened.`),
};
