export { diagnosticsOf, faultAt, faultOf, pointedAt } from './syntax/fault.js';
export { checkFormula, parseFormula, textOfPart } from './syntax/formula.js';
export { parsePipeline } from './syntax/pipeline.js';
