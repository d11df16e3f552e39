import { Findings } from '../../language/findings.js';
import { type Syntax, read } from '../../language/syntax/read.js';
import { faultOf } from './fault.js';
import { FormulaReader } from './lowering.js';

/** Throws what is wrong with the text, before `make` is given any of it that does not parse. */
export function parse<Made>(
  text: string,
  top: 'Pipeline' | 'Formula',
  timeZone: string,
  make: (reader: FormulaReader, parts: Syntax[]) => Made,
): Made {
  const findings = new Findings(text);
  const root = read(findings, top)?.root;
  const made = root && !findings.hasErrors && make(new FormulaReader(findings, timeZone), root.children);
  if (!made || findings.hasErrors) throw faultOf(findings.list(), text);
  return made;
}
