/** Whether a row that begins with this cell is a spreadsheet's summary. */
export function isTotal(text: string): boolean {
  return /^((grand|sub)[ -]?)?(totals?|sum|summe|gesamt|合计|总计):?$/i.test(text);
}
