import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: { index: "index.html", admin: "admin/index.html" } },
  },
  server: { proxy: { "/sync": { target: "ws://127.0.0.1:8088", ws: true }, "/api": "http://127.0.0.1:8088" } },
});
