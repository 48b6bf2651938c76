/// <reference types="vite/client" />

declare module "z3-solver/build/z3-built.js" {
  const start: (settings: object) => Promise<unknown>;
  export default start;
}
