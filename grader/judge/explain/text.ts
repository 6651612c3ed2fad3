import {lineRules, strayNothing} from './line-rules.ts';
import {readingRules} from './reading-rules.ts';
import type {Finding, Scene} from './scene.ts';
import {formatOnly, plainDifference, wordRules} from './word-rules.ts';

/** Each rule speaks only when it is sure, and the first that does is heard. */
const rules = [strayNothing, ...readingRules, ...lineRules, formatOnly, ...wordRules];

export function explainText(scene: Scene): Finding {
  for (const rule of rules) {
    const finding = rule(scene);
    if (finding) return finding;
  }
  return plainDifference(scene);
}
