import { say } from "./run.js";
import { setUp } from "./setup.js";
import { checkCeiling, measureSizes, sizeReport } from "./sizes.js";
import { buildWasm } from "./wasm.js";

export async function build() {
  setUp();
  await buildWasm();
  say("Bundling dist/, lib/ and pong-site.zip");
  // Imported only now, because set-up may only just have fetched the bundler.
  const { bundle } = await import("./bundle.js");
  await bundle();
  const sizes = measureSizes();
  say(`Sizes, gzipped\n${sizeReport(sizes)}`);
  checkCeiling(sizes);
}
