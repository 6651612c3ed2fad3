import type {CaseResult, Pictures, Result} from '../../../grader/result.ts';
import {caseTags} from '../badges.ts';
import {type Content, html, Markup} from '../markup.ts';

/** A list of many failures leaves out pictures that are larger than this together. */
const mostBriefCharacters = 60_000;

/** `btoa` takes one character for each byte, so all beyond ASCII is first spelt out in UTF-8. */
function base64Of(text: string): string {
  return btoa(text.replace(/\P{ASCII}/gu, (character) => String.fromCharCode(...new TextEncoder().encode(character))));
}

/** A drawing as SVG, or a plot as a PNG in base 64. Inside `img` neither can run a script or load anything. */
export function image(picture: string, description: string): Markup {
  const isSvg = picture.startsWith('<');
  const data = isSvg ? base64Of(picture) : picture.replace(/[^\w+/=]/g, '');
  return html`<img src="data:image/${isSvg ? 'svg+xml' : 'png'};base64,${new Markup(data)}" alt="${description}">`;
}

function framed(caption: string, picture: string | undefined, legend?: Markup): Content {
  return (
    picture &&
    html`<figure><figcaption>${caption}${legend}</figcaption>${image(picture, `${caption} picture`)}</figure>`
  );
}

const isLarge = ({expected = '', drawn = '', overlay = ''}: Pictures): boolean =>
  expected.length + drawn.length + overlay.length > mostBriefCharacters;

/** The expected picture, the drawing, and the two overlaid, where they differ. */
export function comparedPictures(pictures: Pictures = {}, detail: 'full' | 'brief'): Content {
  const {expected, drawn, overlay} = pictures;
  if (!overlay || (detail === 'brief' && isLarge(pictures))) return undefined;
  const legend = html`: <span class="only-expected">only expected</span> <span class="only-drawn">only drawn</span>`;
  return html`<div class="pictures">
    ${framed('Expected', expected)}${framed('Actual', drawn)}${framed('Overlaid', overlay, legend)}
  </div>`;
}

/** What a case drew and plotted, less what even a folded failure shows. */
function ownPictures({name, hidden, bonus, pictures = {}}: CaseResult, showsCompared: boolean): Content {
  const {drawn, overlay, figures = []} = pictures;
  const all = [...(drawn && (showsCompared || !overlay || isLarge(pictures)) ? [drawn] : []), ...figures];
  return all.map(
    (picture, index) => html`<figure${!picture.startsWith('<') && html` class="plot"`}>
      <figcaption>${name}${all.length > 1 && ` (${index + 1})`}${caseTags({hidden, bonus})}</figcaption>
      ${image(picture, `The picture of “${name}”`)}
    </figure>`,
  );
}

/** `showsCompared` adds the drawings that differ from the expected ones, for a page that folds its failures away. */
export function picturesSection({cases}: Result, showsCompared = false): Content {
  const figures = cases.flatMap((each) => ownPictures(each, showsCompared));
  return (
    figures.length > 0 &&
    html`<section id="pictures"><h2>Pictures</h2><div class="pictures all">${figures}</div></section>`
  );
}
