// Reads a bot or a network from a file.

/** @import { Ai } from "./ai.js" */

import { checkedNetwork, looksLikeNetwork, modeOfNetwork } from "../core/network.js";
import { messageOf } from "../shared/util/text.js";
import { readText } from "../shared/util/transfer.js";
import { MAX_SOURCE_BYTES } from "./ai.js";

/** The core must have loaded. It throws an error that names the file and the cause. @type {(file: File) => Promise<Ai>} */
export async function readAi(file) {
  if (file.size === 0) throw new Error(`${file.name} is empty.`);
  if (file.size > MAX_SOURCE_BYTES) throw new Error(`${file.name} is larger than the limit of 64 KB.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. If it is a folder, choose the files inside it.`);
  });
  const name =
    file.name
      .normalize()
      .replace(/(\.(m?js|txt|pongnet))+$/i, "")
      .trim() || "AI";
  if (looksLikeNetwork(new Uint8Array(buffer)) || /\.pongnet$/i.test(file.name)) {
    try {
      const network = checkedNetwork(buffer);
      return { name, network, mode: modeOfNetwork(network) };
    } catch (error) {
      throw new Error(`${file.name}: ${messageOf(error)}`);
    }
  }
  const source = (await readText(file)).replace(/\r\n?/g, "\n");
  const isPlainText = !source.includes("\0") && !source.startsWith("{\\rtf");
  if (!isPlainText) throw new Error(`${file.name} is not plain text. Save it as a .js or .txt file.`);
  return { name, source };
}
