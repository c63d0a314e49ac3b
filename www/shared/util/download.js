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
