import {lineRules, noSuchLine, strayNothing} from './line-rules.ts';
import {readingRules} from './reading-rules.ts';
import type {Finding, Rule, Scene} from './scene.ts';
import {formatOnly, plainDifference, wordRules} from './word-rules.ts';

/** Each rule speaks only when it is sure, and the first that does is heard. */
function firstFinding(rules: readonly Rule[], scene: Scene): Finding {
  for (const rule of rules) {
    const finding = rule(scene);
    if (finding) return finding;
  }
  return plainDifference(scene);
}

const rulesOfAnyText = [...lineRules, formatOnly, ...wordRules];

export function explainText(scene: Scene): Finding {
  return firstFinding([noSuchLine, strayNothing, ...readingRules, ...rulesOfAnyText], scene);
}

/** For a file, which has no prompts and does not show how far the program got. */
export function explainWritten(scene: Scene): Finding {
  return firstFinding([noSuchLine, ...rulesOfAnyText], scene);
}
