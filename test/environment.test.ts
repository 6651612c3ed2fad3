import fc from 'fast-check';
import {expect, test} from 'vitest';
import * as inBrowser from '../grader/environment/browser.ts';
import * as inNode from '../grader/environment/node.ts';

test('a digest is the same in Node and in a browser', () => {
  fc.assert(
    fc.property(fc.string({unit: 'binary'}), fc.constantFrom('base64', 'hex'), (text, encoding) => {
      expect(inBrowser.sha256(text, encoding)).toBe(inNode.sha256(text, encoding));
    }),
  );
});

test('Node and a browser agree on which bytes are UTF-8', () => {
  const text = fc.string({unit: 'binary'}).map((each) => Buffer.from(each));
  fc.assert(
    fc.property(fc.oneof(text, fc.uint8Array()), (bytes) => {
      expect(inBrowser.isUtf8(bytes)).toBe(inNode.isUtf8(bytes));
    }),
  );
});
