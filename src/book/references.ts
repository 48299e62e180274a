import { getCollection, getEntry, type CollectionEntry } from 'astro:content';

type Folder = 'glossary' | 'sources';

export async function requireEntry<F extends Folder>(folder: F, id: string): Promise<CollectionEntry<F>['data']> {
  const entry = await getEntry(folder, id);
  if (!entry) throw new Error(`"${id}" is not in content/${folder}/. Add ${id}.yaml there, or mend the name.`);
  return entry.data;
}

/** In alphabetical order. */
export async function allTerms(): Promise<{ id: string; term: string; definition: string }[]> {
  const entries = await getCollection('glossary');
  return entries.map(({ id, data }) => ({ id, ...data })).sort((a, b) => a.term.localeCompare(b.term, 'en'));
}
