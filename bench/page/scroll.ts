// What a reader sees of a scroll. The compositor draws it, so a slow task need not cost a frame.
import type { Page } from 'puppeteer-core';
import { record, SLOWDOWN } from './trace.js';

/** A hard fling, in pixels a second. */
const SPEED = 3000;

/** Scrolls the whole page under Chromium's throttle, and counts frames that are dropped or partly blank. */
export async function lostFrames(page: Page): Promise<{ lost: number; frames: number }> {
  const session = await page.createCDPSession();
  const distance = await page.evaluate(() => document.body.scrollHeight - innerHeight);
  await page.emulateCPUThrottling(SLOWDOWN);
  const events = await record(page, 'disabled-by-default-devtools.timeline.frame', async (mark) => {
    await mark('scroll');
    // Over the puzzles, whose wheel listeners could hold it up.
    const gesture = { x: 200, y: 400, yDistance: -distance, speed: SPEED };
    await session.send('Input.synthesizeScrollGesture', { ...gesture, gestureSourceType: 'mouse' });
  });
  const reports = events
    .flatMap(({ args }) => (args.frame_reporter ? [args.frame_reporter] : []))
    .filter(({ scroll_state }) => scroll_state !== 'SCROLL_NONE');
  if (!reports.length) throw new Error('The trace holds no frames of a scroll.');
  const count = (some: typeof reports): number =>
    new Set(some.map(({ frame_sequence }) => frame_sequence)).size;
  const lost = reports.filter(
    (report) =>
      (report.state === 'STATE_DROPPED' && report.affects_smoothness) || report.has_missing_content,
  );
  return { lost: count(lost), frames: count(reports) };
}
