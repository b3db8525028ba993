/** A column that the others leave less than this share of adds nothing to a fit. */
const REDUNDANT = 1e-9;

/** A least-squares fit to which columns can be added, and from which they can be taken, by the sweep operator. */
export class Regression {
  /** The columns' products with each other, swept. The last is the column to be fitted. */
  readonly #matrix: Float64Array[];
  readonly #squares: readonly number[];
  readonly #included: Set<number>;

  private constructor(matrix: Float64Array[], squares: readonly number[], included: Set<number>) {
    this.#matrix = matrix;
    this.#squares = squares;
    this.#included = included;
  }

  /** Each row ends with the value to be fitted. No column is in the fit yet. */
  static of(rows: readonly (readonly number[])[]): Regression {
    const width = rows[0].length;
    const matrix = rows[0].map(() => new Float64Array(width));
    for (const row of rows) {
      for (let i = 0; i < width; i++) {
        const products = matrix[i];
        for (let j = 0; j <= i; j++) products[j] += row[i] * row[j];
      }
    }
    for (let i = 0; i < width; i++) for (let j = 0; j < i; j++) matrix[j][i] = matrix[i][j];
    return new Regression(
      matrix,
      matrix.map((products, i) => products[i]),
      new Set(),
    );
  }

  /** The columns in the fit. */
  get rank(): number {
    return this.#included.size;
  }

  /** The squares that the fit leaves unexplained. */
  get residual(): number {
    return Math.max(0, this.#matrix.at(-1)?.at(-1) as number);
  }

  coefficient(column: number): number {
    return this.#included.has(column) ? (this.#matrix[column].at(-1) as number) : 0;
  }

  /** The fit with just these columns, less any that is redundant. */
  withOnly(columns: readonly number[]): Regression {
    const fit = new Regression(
      this.#matrix.map((row) => row.slice()),
      this.#squares,
      new Set(this.#included),
    );
    const wanted = new Set(columns);
    for (const column of this.#included) if (!wanted.has(column)) fit.#sweep(column);
    for (const column of columns)
      if (!fit.#included.has(column) && fit.#matrix[column][column] > REDUNDANT * this.#squares[column])
        fit.#sweep(column);
    return fit;
  }

  /** Adds a column to the fit, or takes it out. */
  #sweep(column: number): void {
    const pivotRow = this.#matrix[column];
    const pivot = pivotRow[column];
    for (let j = 0; j < pivotRow.length; j++) pivotRow[j] /= pivot;
    for (const row of this.#matrix) {
      if (row === pivotRow) continue;
      const weight = row[column];
      for (let j = 0; j < row.length; j++) row[j] -= weight * pivotRow[j];
      row[column] = -weight / pivot;
    }
    pivotRow[column] = 1 / pivot;
    if (!this.#included.delete(column)) this.#included.add(column);
  }
}
