import { defineConfig } from "vite";

export default defineConfig({
  build: {
    // The content security policy allows no fonts in data: addresses.
    assetsInlineLimit: 0,
    // three.js is one large chunk, loaded only when a board is turned in space.
    chunkSizeWarningLimit: 800,
  },
  server: { proxy: { "/api": { target: process.env.ANYGO_SERVER ?? "http://127.0.0.1:4646", ws: true } } },
});
