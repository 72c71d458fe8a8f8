import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Plugin, runnerImport } from "vite";

const FONT = "node_modules/@expo-google-fonts/familjen-grotesk";
const WEIGHTS = ["400Regular", "600SemiBold", "700Bold"];

/** Lettering measures text on a canvas, which Node lacks and the art does not need. */
const withoutLettering: Plugin = {
  name: "without-lettering",
  enforce: "pre",
  load: (id) => (id.endsWith("/Lettering.tsx") ? "export const Lettering = null;" : null),
};

/** Puts the typeface and the app's art in print/, where `kvartal edition print` finds them. */
export function printArt(): Plugin {
  let root = "";
  return {
    name: "print-art",
    apply: "build",
    configResolved(config) {
      root = config.root;
    },
    async generateBundle() {
      const read = (path: string) => readFileSync(resolve(root, path));
      const { module } = await runnerImport<typeof import("./art")>(resolve(root, "print/art.ts"), {
        root,
        plugins: [withoutLettering],
      });
      const files: Record<string, string | Uint8Array> = {
        ...module.artFiles((path) => read(path).toString()),
        "fonts/LICENSE.txt": read(`${FONT}/LICENSE_FONT`),
        "icons/LICENSE.txt": read("node_modules/lucide-preact/LICENSE"),
      };
      for (const weight of WEIGHTS) {
        files[`fonts/${weight}.ttf`] = read(`${FONT}/${weight}/FamiljenGrotesk_${weight}.ttf`);
      }
      for (const [name, source] of Object.entries(files)) {
        this.emitFile({ type: "asset", fileName: `print/${name}`, source });
      }
    },
  };
}
