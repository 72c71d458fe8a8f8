import { defineConfig } from "vite";

const server = { target: "http://127.0.0.1:8765", ws: true };

export default defineConfig({
  build: { outDir: "../src/kvartal/server/static", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/api": server, "/app": server }, fs: { allow: [".", "../docs/rules"] } },
});
