/** Resolves when the element nears the viewport, and never after an abort. */
export const nearViewport = (element: Element, signal?: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && resolve(stop()),
      { rootMargin: '600px' },
    );
    const stop = (): void => observer.disconnect();
    signal?.addEventListener('abort', stop);
    if (!signal?.aborted) observer.observe(element);
  });
