import { scanSketches, type Listing } from './catalogue.ts';

/** Lower-cased text to search in, by entry. */
export type SearchIndex = Map<string, string>;

/** Reads every sketch, so it is made only once somebody searches. */
export async function buildSearchIndex(listings: Listing[]): Promise<SearchIndex> {
  const index: SearchIndex = new Map();
  for await (const [id, sketch] of scanSketches(listings.map(({ id }) => id))) {
    if (sketch)
      index.set(
        id,
        [sketch.description, ...sketch.tabs.map(({ source }) => source)].join('\n').toLowerCase(),
      );
  }
  return index;
}

/** Entries with every word of the query: first by title and author, then by description and code. */
export function search(listings: Listing[], query: string, index?: SearchIndex): Listing[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const byName: Listing[] = [];
  const byText: Listing[] = [];
  for (const listing of listings) {
    const name = `${listing.title}\n${listing.author ?? ''}`.toLowerCase();
    const missing = words.filter((word) => !name.includes(word));
    if (missing.length === 0) byName.push(listing);
    else if (missing.every((word) => index?.get(listing.id)?.includes(word))) byText.push(listing);
  }
  return [...byName, ...byText];
}
