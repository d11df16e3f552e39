import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../api/client';
import { record } from '../../../shell/search';
import { Page } from '../../../ui/page';
import { readValue } from '../../../ui/typed-value';
import type { Choice } from '../boards';
import { choiceIn, FilterBar } from '../view/filter-bar';
import type { Source } from '../view/source';
import { spanOf, TileCard } from '../view/tile-card';

const parts = ['filters', 'range'] as const;

function withChoice(href: string, choice: Choice): string {
  const url = new URL(href);
  for (const part of parts) {
    if (choice[part]) url.searchParams.set(part, JSON.stringify(choice[part]));
    else url.searchParams.delete(part);
  }
  return url.href;
}

export function SharedBoard({
  board,
  source,
}: {
  board: NonNullable<Reply<'SharedController_open'>['board']>;
  source: Source;
}): ReactNode {
  const [href, setHref] = useState(location.href);
  const [filters, range] = parts.map((part) =>
    record(readValue(new URL(href).searchParams.get(part) ?? '', 'json')),
  );
  const choice = choiceIn({ filters, range }, board);
  const choose = (next: Choice): void => {
    history.replaceState(null, '', withChoice(href, next));
    setHref(location.href);
  };
  const grid = (
    <div className="board" data-single={board.name === null || undefined}>
      {board.tiles.map((tile) => (
        <div key={tile.key} style={spanOf(tile)}>
          <TileCard tile={tile} source={source} choice={choice} />
        </div>
      ))}
    </div>
  );
  if (board.name === null) return grid;
  return (
    <Page
      title={board.name}
      lead={board.description ?? (board.tiles.length === 0 && 'This board has no tiles yet.')}
    >
      <FilterBar board={board} source={source} choice={choice} onChange={choose} />
      {grid}
    </Page>
  );
}
