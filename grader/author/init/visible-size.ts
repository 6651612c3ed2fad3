import type {Program} from '../../build/runner.ts';
import {boxOfPicture} from '../../pictures/picture.ts';
import type {Case} from '../../suite/model.ts';
import {runReference} from '../record/reference-run.ts';

/** In a smaller picture, a wrong size or angle would be within the tolerance. */
const leastPixels = 40;
const sizes = ['100', '60', '80', '120'];

/**
 * The same lines of input, or pieces of a call, with sizes in place of small numbers where those make the reference draw
 * no more than a speck. Passing over the first `skipped` sizes makes a second case differ from the first.
 */
export async function withVisibleSizes(
  reference: Program,
  guessed: readonly string[],
  caseOf: (lines: readonly string[]) => Case,
  skipped = 0,
) {
  const measure = async (lines: readonly string[]) => {
    const {windows, ending} = await runReference(reference, caseOf(lines));
    const box = ending.kind === 'exited' && windows?.drawing && boxOfPicture(windows.drawing);
    const [across, up] = box ? [box.right - box.left, box.top - box.bottom] : [0, 0];
    return {lines, area: across * up, isSpeck: Boolean(box) && Math.min(across, up) < leastPixels};
  };
  let best = await measure(guessed);
  for (const size of sizes.slice(skipped)) {
    const {lines, isSpeck} = best;
    for (const [index, line] of isSpeck ? lines.entries() : []) {
      const tried = /^1?\d$/.test(line) ? await measure(lines.with(index, size)) : undefined;
      if (tried && tried.area > best.area) best = tried;
    }
  }
  return best.lines;
}
