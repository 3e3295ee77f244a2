declare module "*.css";
declare module "*.png" {
  const dataUrl: string;
  export default dataUrl;
}

/** The bundle of `worker.ts`, which the build writes in. */
declare const WORKER_SCRIPT: string;
