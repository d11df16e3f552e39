export { compileTable } from './compile.js';
export { tableToCsv } from './csv-export.js';
export { tableFromCsv } from './csv-import.js';
export { type Table, tableSchema } from './definition.js';
export { type TableDiagnostic, tableDiagnosticSchema } from './diagnostic.js';
