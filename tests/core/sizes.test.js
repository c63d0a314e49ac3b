import assert from "node:assert/strict";
import { test } from "node:test";
import { checkCeiling } from "../../tools/lib/sizes.js";

test("the build's ceiling takes 200 KB, and names a product that is one byte over", () => {
  checkCeiling({ page: 200_000 });
  assert.throws(() => checkCeiling({ page: 1, embed: 200_001 }), /embed is 200.0 KB gzipped, over the ceiling/);
});
