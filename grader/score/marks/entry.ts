import * as z from 'zod/mini';

const points = z.number().check(z.nonnegative());
const id = z.string().check(z.regex(/^[\w-]{1,64}$/));

/** `deduction` comes off `item`, or else off the total. */
const wording = z.object({
  text: z.string().check(z.minLength(1), z.maxLength(10_000)),
  deduction: points,
  item: z.optional(z.string()),
});

/** `quote` is the line's text, by which it is found again in a changed file. */
const place = z.object({file: z.string(), line: z.int(), quote: z.string()});

/** `files` is the digest of the submission as the marker saw it. A null value takes back what was there. */
const change = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('mark'),
    submission: z.string(),
    files: z.string(),
    key: z.string(),
    value: z.nullable(z.object({points, max: points})),
  }),
  z.object({
    kind: z.literal('comment'),
    submission: z.string(),
    files: z.string(),
    key: id,
    value: z.nullable(z.object({says: z.union([id, wording]), place: z.optional(place)})),
  }),
  z.object({
    kind: z.literal('confirmation'),
    submission: z.string(),
    files: z.string(),
    key: id,
    value: z.nullable(z.literal(true)),
  }),
  z.object({kind: z.literal('reusable'), key: id, value: z.nullable(wording)}),
  z.object({kind: z.literal('ruling'), key: id, value: z.nullable(z.enum(['acceptable', 'wording', 'behaviour']))}),
]);

export const entryVersion = 1;

/** One line of a marker's log. `replaces` names the entries that the marker saw and meant to change. */
export const entrySchema = z.object({
  version: z.literal(entryVersion),
  id,
  at: z.string(),
  by: z.string(),
  replaces: z.array(id),
  change,
});

export type Wording = z.infer<typeof wording>;
export type CommentPlace = z.infer<typeof place>;
/**
 * A mark's `key` is its item, a ruling's its finding, and a confirmation's the hold that it lifts. A comment `says` its
 * own words, or a reusable one's key.
 */
export type Change = z.infer<typeof change>;
export type Kind = Change['kind'];
export type Entry<Of extends Kind = Kind> = z.infer<typeof entrySchema> & {change: Extract<Change, {kind: Of}>};
