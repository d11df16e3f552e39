/** Counts work, so that a check ends in the same place on every machine. A step is about one comparison of two boxes. */
export class Budget {
  constructor(private left: number) {}

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Whether there was enough. */
  spend(steps: number): boolean {
    return (this.left -= steps) >= 0;
  }
}
