import { checkShards } from '../sweep/check-shards.ts';
import { findShards } from '../sweep/find-shards.ts';
import { claimFolder, conclude, journalOf } from '../sweep/folder.ts';
import { JournalWriter } from '../sweep/journal.ts';

export function merge(given: readonly string[], { out }: { readonly out: string }): void {
  const { whole, journals } = checkShards(findShards(given, out));
  const manifest = claimFolder(out, whole);
  const present = journalOf(out, manifest);
  const writer = new JournalWriter(out);
  for (const journal of journals) {
    for (const result of journal) if (!present.succeeded(result.run)) writer.add(result);
  }
  writer.close();
  conclude(out, manifest);
}
