// Run in a process of its own, with a cap on its heap. Prints a line of JSON for each file.
import { open, refusal } from './open.js';
import { OVERSIZED } from './oversized.js';

for (const [name, [make, expected, restoredOn = {}]] of Object.entries(OVERSIZED)) {
  const data = make();
  const before = process.cpuUsage();
  const { code, message } = await open(restoredOn, data).catch(refusal);
  const { user, system } = process.cpuUsage(before);
  const outcome = code ? `${code}: ${message}` : 'plays';
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(
    JSON.stringify({
      name,
      outcome,
      right: expected.test(outcome),
      ms: (user + system) / 1000,
      peak,
    }),
  );
}
