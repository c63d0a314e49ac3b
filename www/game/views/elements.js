/**
 * For the court's few elements, which are made outside Preact because they are painted every frame.
 * @param {string} className
 * @param {Element[]} children
 */
export function box(className, ...children) {
  const element = document.createElement("div");
  element.className = className;
  element.append(...children);
  return element;
}

/** @type {(width: number, height: number) => HTMLCanvasElement} */
export function createCanvas(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return canvas;
}
