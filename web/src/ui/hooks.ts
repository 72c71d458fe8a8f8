import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const follow = () => setMatches(media.matches);
    media.addEventListener("change", follow);
    return () => media.removeEventListener("change", follow);
  }, [query]);
  return matches;
}

/** Below this size a board cannot carry names, and the question does not fit inside it. */
export function useIsSmall(): boolean {
  return useMedia("(max-width: 699px), (max-height: 599px)");
}

export function useWidth(box: RefObject<Element | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(box.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    observer.observe(box.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);
  return width;
}

/** The latest answer. While a newer one is on its way, the last stays, with `isFresh` false. */
export function useAnswer<T>(ask: () => Promise<T>, key: string) {
  const [answer, setAnswer] = useState<{ key?: string; value?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ key, value }),
      (error) => wanted && setAnswer({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { value: answer.value, error: answer.error, isFresh: answer.key === key, key: answer.key };
}
