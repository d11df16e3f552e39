import type { Schemas } from '../../api/client';

export type Dataset = Schemas['CatalogDataset'];
export type Field = Schemas['CatalogField'];

export function fieldOf({ fields }: Dataset, path: string): Field | undefined {
  return fields.find((field) => field.path === path);
}

/** Numbers that name something rather than measure it. */
export function isQuantity({ path, type, role }: Field): boolean {
  return (
    type === 'number' && role === 'dimension' && !/(^|[._" ])(id|ID|run|allocation|year)\W*$|Id$/.test(path)
  );
}
