// What the bundler makes of an imported file.
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.wasm" {
  const address: string;
  export default address;
}
declare module "*?worker" {
  const address: string;
  export default address;
}
declare module "*.gz" {
  const base64: string;
  export default base64;
}
declare module "*/wasm" {
  const address: string;
  export default address;
}
