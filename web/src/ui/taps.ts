import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { guardsTaps } from "../device/settings";
import { t } from "../words/language";
import { tell } from "./toast";

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 30;
// A finger that comes down sooner than this after a change was aimed at what was there before.
const REACTION_MS = 300;
const MAY_REPEAT = '[data-repeats], input:not([type="checkbox"]), textarea, select';

interface Tap {
  at: number;
  x: number;
  y: number;
  target: Element;
}

const changedAt = new WeakMap<Element, number>();
const places = new WeakMap<Element, number>();

/** Holds back, on the whole page, the taps that were not meant for what they hit. */
export function guardTaps(): void {
  let pressed: Tap | null = null;
  let last: Tap | null = null;

  function press(event: PointerEvent): void {
    const { timeStamp: at, clientX: x, clientY: y } = event;
    pressed = guardsTaps.peek() ? { at, x, y, target: controlOf(event) } : null;
  }

  // A mouse gives no click for a button that went while it was held down.
  function release(): void {
    if (pressed && isGone(pressed) && !isSecondHalf(pressed, last)) tellOfChange();
  }

  function click(event: MouseEvent): void {
    // A key, or a label that passes its click on, has no press of its own.
    const tap = event.detail ? pressed : null;
    pressed = null;
    if (!tap) return;
    const isDouble = isSecondHalf(tap, last);
    // A finger clicks whatever is there when it is lifted.
    const age = tap.at - (changedAt.get(controlOf(event)) ?? -Infinity);
    const hasChanged = age < REACTION_MS || isGone(tap);
    if (!isDouble && !hasChanged) {
      last = tap;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (!isDouble) tellOfChange();
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release, true);
  addEventListener("click", click, true);
}

function controlOf({ target }: Event): Element {
  return (target as Element).closest(`.button, ${MAY_REPEAT}`) ?? (target as Element);
}

function isGone({ target }: Tap): boolean {
  return target.matches(".button") && !target.isConnected;
}

function isSecondHalf(tap: Tap, first: Tap | null): boolean {
  if (!first || tap.at - first.at >= DOUBLE_TAP_MS) return false;
  if (tap.target.matches(MAY_REPEAT) && first.target.matches(MAY_REPEAT)) return false;
  return Math.hypot(tap.x - first.x, tap.y - first.y) < SAME_SPOT_PX;
}

function tellOfChange(): void {
  tell(
    t(
      "That button changed just as you tapped, so nothing was done.",
      "Knappen endret seg idet du trykket, så ingenting ble gjort.",
    ),
  );
}

/** Notes when the button appears, and when it comes to mean something else. */
export function useMeaning(button: RefObject<Element | null>, meaning: string): void {
  useLayoutEffect(() => {
    changedAt.set(button.current as Element, performance.now());
  }, [meaning]);
}

/** Notes the buttons that are pushed up or down when the box changes its size. */
export function useShifts(box: RefObject<Element | null>): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      for (const button of element.querySelectorAll<HTMLElement>(".button")) {
        const place = button.offsetParent ? placeOf(button) : Number.NaN;
        const hasShifted = !(Math.abs(place - (places.get(button) ?? place)) < SAME_SPOT_PX / 2);
        if (hasShifted) changedAt.set(button, performance.now());
        places.set(button, place);
      }
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
}

/** How far down it lies, whatever has been scrolled or is sliding in. */
function placeOf(element: HTMLElement): number {
  const parent = element.offsetParent as HTMLElement | null;
  return element.offsetTop + (parent ? placeOf(parent) : 0);
}
