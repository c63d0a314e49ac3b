import { useLayoutEffect, useRef } from "preact/hooks";
import { exhibition } from "../../core/exhibition.js";

/** A small picture of a real match with these options. @param {{ options: Record<string, unknown> }} props */
export function Thumbnail({ options }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const match = exhibition(options);
    match.render(context, {});
    match.free();
  }, [JSON.stringify(options)]);
  return <canvas ref={canvas} class="thumbnail" width={320} height={240} />;
}
