/**
 * Downloads a .wasm file as plain bytes, so the type that a server gives it does not matter.
 * @param {string} address
 */
export async function download(address) {
  const response = await fetch(address).catch(() => null);
  if (response?.ok) return response.arrayBuffer();
  const why = response ? `the server answered ${response.status}` : "there was no answer";
  throw new Error(`Its .wasm file could not be fetched: ${why}.`);
}

/**
 * Downloads a file, but stops soon after this many bytes, however large it is.
 * @type {(address: URL, enough: number, signal: AbortSignal) => Promise<Uint8Array>}
 */
export async function downloadStart(address, enough, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let size = 0; size < enough; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
