// What the bundler makes of an imported file: a style sheet's text; the wasm's address or base64.
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.wasm" {
  const addressOrBase64: string;
  export default addressOrBase64;
}
