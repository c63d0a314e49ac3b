// Two players agree on a secret in public, by Diffie–Hellman key exchange (ECDH on P-256).

import { fromBase64, toBase64 } from "../../shared/util/base64.js";

const ALGORITHM = { name: "ECDH", namedCurve: "P-256" };

/** @typedef {{ publicKey: string, privateKey: string }} KeyPair Both are in base64. */

/** @returns {Promise<KeyPair>} */
export async function generateKeyPair() {
  const pair = await crypto.subtle.generateKey(ALGORITHM, true, ["deriveBits"]);
  const publicKey = await crypto.subtle.exportKey("raw", pair.publicKey);
  const privateKey = await crypto.subtle.exportKey("pkcs8", pair.privateKey);
  return { publicKey: toBase64(new Uint8Array(publicKey)), privateKey: toBase64(new Uint8Array(privateKey)) };
}

/**
 * The secret that only the owners of the two keys can work out. It rejects if `theirPublicKey` is no key.
 * @param {KeyPair} ours
 * @param {string} theirPublicKey
 */
export async function sharedSecret(ours, theirPublicKey) {
  const privateKey = await crypto.subtle.importKey("pkcs8", fromBase64(ours.privateKey), ALGORITHM, false, [
    "deriveBits",
  ]);
  const publicKey = await crypto.subtle.importKey("raw", fromBase64(theirPublicKey), ALGORITHM, false, []);
  const bits = await crypto.subtle.deriveBits({ name: "ECDH", public: publicKey }, privateKey, 256);
  return toBase64(new Uint8Array(bits));
}
