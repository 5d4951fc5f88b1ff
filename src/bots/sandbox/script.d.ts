/** See assets/source/plugins/script-as-text.ts. */
declare module '*?script' {
  const text: string;
  export default text;
}
