/** Text that `build/bundle.js` puts in at build time. */
declare module "inline:*" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
