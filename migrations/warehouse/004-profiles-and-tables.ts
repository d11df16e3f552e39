const slots = (name: string, type: string, count: number): string =>
  Array.from({ length: count }, (_, at) => `${name}${at} ${type}`).join(', ');

/**
 * `profiles` is a copy of the profile store. `address` is a hash of a profile's key there, and the numbered columns
 * repeat attributes, as `profile_mirrors.state` says. The rows of an imported table are in the table named by its `id`.
 * `state` and `view` hold JSON as text.
 */
export const profilesAndTables = `
  CREATE TABLE profiles (
    environment_id INTEGER NOT NULL,
    address UBIGINT NOT NULL,
    unit VARCHAR NOT NULL,
    id VARCHAR,
    id_key UBIGINT,
    attributes JSON NOT NULL,
    ${slots('text', 'VARCHAR', 32)},
    ${slots('number', 'DOUBLE', 24)},
    ${slots('boolean', 'BOOLEAN', 8)}
  );

  CREATE TABLE profile_mirrors (
    environment_id INTEGER NOT NULL,
    state VARCHAR NOT NULL
  );

  CREATE TABLE imported_tables (
    environment_id INTEGER NOT NULL,
    id VARCHAR NOT NULL,
    view VARCHAR NOT NULL
  );
`;
