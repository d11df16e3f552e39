export type Matrix = readonly (readonly number[])[];

export function entry(matrix: Matrix, row: number, column: number): number {
  return matrix[row]?.[column] ?? 0;
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((total, value, at) => total + value * (b[at] ?? 0), 0);
}

/**
 * Regresses the other columns of a matrix of co-moments on one more column (a Gauss-Jordan step). The rows of the
 * columns taken out so far then hold slopes, and the other rows the co-moments of what those leave unexplained.
 */
export function regressOn(matrix: Matrix, pivot: number): Matrix {
  const slopes = (matrix[pivot] ?? []).map((value) => value / entry(matrix, pivot, pivot));
  return matrix.map((row, at) =>
    at === pivot ? slopes : row.map((value, column) => value - (row[pivot] ?? 0) * (slopes[column] ?? 0)),
  );
}
