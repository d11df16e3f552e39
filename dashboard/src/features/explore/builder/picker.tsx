import { Button, type ButtonProps, Combobox, useCombobox } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';

interface Props extends ButtonProps {
  label: string;
  options: readonly string[];
  /** What is typed can be picked too. */
  isOpenEnded?: boolean;
  onPick: (option: string) => void;
}

/** A button that opens a list to search. */
export function Picker({ label, options, isOpenEnded, onPick, ...button }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const store = useCombobox({
    onDropdownOpen: () => store.focusSearchInput(),
    onDropdownClose: () => setSearch(''),
  });
  const { selectFirstOption } = store;
  useEffect(() => void (search && selectFirstOption()), [search, selectFirstOption]);
  const found = options.filter((option) => option.toLowerCase().includes(search.toLowerCase()));
  // What is typed in full comes first, so that Enter takes it.
  const exact = options.includes(search) ? [search] : [];
  const offered = [
    ...new Set([...exact, ...found.slice(0, 100), ...(isOpenEnded && search ? [search] : [])]),
  ];
  return (
    <Combobox
      store={store}
      width={280}
      position="bottom-start"
      shadow="md"
      keepMounted={false}
      onOptionSubmit={(option) => {
        store.closeDropdown();
        // At once, so that what is picked can take the focus from it.
        store.targetRef.current?.focus();
        onPick(option);
      }}
    >
      <Combobox.Target targetType="button" withAriaAttributes={false}>
        <Button
          size="compact-sm"
          variant="subtle"
          fw={500}
          maw="100%"
          aria-label={label}
          aria-haspopup="listbox"
          onClick={() => store.toggleDropdown()}
          {...button}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          autoFocus
          aria-label="Search"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={({ key }) => key === 'Escape' && store.focusTarget()}
        />
        <Combobox.Options mah={280} style={{ overflowY: 'auto' }} aria-label={label}>
          {offered.map((option) => (
            <Combobox.Option key={option} value={option} className="wraps">
              {option}
            </Combobox.Option>
          ))}
          {offered.length === 0 && <Combobox.Empty>Nothing matches.</Combobox.Empty>}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
