import {counted} from '../../../grader/phrasing.ts';
import type {CaseResult, Result} from '../../../grader/result.ts';
import {type Content, html, joined} from '../markup.ts';
import {image} from '../submission/pictures.ts';

/** Past this many characters of pictures, the page would be slow to open. */
const mostCharacters = 12_000_000;
const mostNames = 4;

interface Artist {
  readonly name: string;
  readonly instructorUrl: string;
}

/** One picture of each submission. Submissions that drew the very same share one place. */
export class Gallery {
  readonly #artists = new Map<string, Artist[]>();

  /** A picture that no case could judge is the one that a person most needs to see. */
  add({cases}: Result, who: Artist): void {
    const unjudged = ({pictures}: CaseResult) =>
      pictures?.figures?.[0] ?? (pictures?.expected ? undefined : pictures?.drawn);
    const [picture] = [...cases.map(unjudged), ...cases.map(({pictures}) => pictures?.drawn)].filter(Boolean);
    if (picture) this.#artists.set(picture, [...(this.#artists.get(picture) ?? []), who]);
  }

  get isEmpty(): boolean {
    return this.#artists.size === 0;
  }

  section(): Content {
    if (this.isEmpty) return undefined;
    const byName = (one: Artist, other: Artist) =>
      one.name.localeCompare(other.name, 'en') || one.instructorUrl.localeCompare(other.instructorUrl, 'en');
    const groups = [...this.#artists]
      .map(([picture, artists]) => ({picture, artists: artists.toSorted(byName) as [Artist, ...Artist[]]}))
      .sort((one, other) => other.artists.length - one.artists.length || byName(one.artists[0], other.artists[0]));
    let room = mostCharacters;
    const figures = groups.map(({picture, artists}) => {
      const fits = picture.length <= room;
      if (fits) room -= picture.length;
      const links = artists.map(({name, instructorUrl}) => html`<a href="${instructorUrl}">${name}</a>`);
      const names =
        links.length > mostNames
          ? html`<details><summary>${counted(links.length, 'submission')}</summary>${joined(links, ', ')}</details>`
          : joined(links, ', ');
      return html`<figure>
        ${fits ? image(picture, `The picture of ${artists[0].name}`) : html`<p class="muted">On the student's own page</p>`}
        <figcaption>${names}</figcaption>
      </figure>`;
    });
    return html`<section id="gallery">
      <h2>Gallery <small>One picture of each submission, the commonest first</small></h2>
      <div class="pictures gallery">${figures}</div>
    </section>`;
  }
}
