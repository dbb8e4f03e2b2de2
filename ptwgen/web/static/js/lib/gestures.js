// Telling taps from drags and pinches, by finger or mouse.

const TAP_SLOP = 8; // Pixels that a finger may wander and still be tapping.

/**
 * `tap(point, time)` is called for a tap. One finger pans, unless `stroke()` returns a
 * {move(point), end(), cancel()} to take it. Two fingers, or the other mouse buttons, always pan.
 */
export function watchGestures(element, camera, { tap, stroke }) {
  const fingers = new Map();
  let start = null; // Where what may still be a tap began.
  let drawing = null;
  const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    drawing?.cancel();
    start = fingers.size === 1 && event.button === 0 ? pointOf(event) : null;
    drawing = start && stroke();
    drawing?.move(start);
  });

  element.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const point = pointOf(event);
    if (drawing) return drawing.move(point);
    if (start && Math.hypot(point.x - start.x, point.y - start.y) < TAP_SLOP) return;
    start = null;
    const before = grip(fingers);
    fingers.set(event.pointerId, point);
    const after = grip(fingers);
    camera.panBy(after.x - before.x, after.y - before.y);
    if (before.span) camera.zoomBy(after.span / before.span, after);
  });

  const lift = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    const finished = event.type === "pointerup";
    if (drawing) finished ? drawing.end() : drawing.cancel();
    else if (start && finished) tap(start, event.timeStamp);
    start = drawing = null;
  };
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
  // Otherwise a quick drag starts a fling, and the browser spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  const wheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    camera.zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pointOf(event));
  };
  element.addEventListener("wheel", wheel, { passive: false });
}

function grip(fingers) {
  const [one, other = one] = fingers.values();
  const span = Math.hypot(one.x - other.x, one.y - other.y);
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span };
}
