// Gram-Schmidt, for asking what one vector has that some others lack.

const TINY = 1e-9;

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, entry, at) => sum + entry * b[at], 0);
}

export class Span {
  readonly #axes: number[][] = [];

  /** The part of a vector that those added leave unexplained; null if there is none. */
  residue(vector: readonly number[]): number[] | null {
    const rest = this.#axes.reduce<number[]>(
      (left, axis) => {
        const share = dot(left, axis) / dot(axis, axis);
        return left.map((entry, at) => entry - share * axis[at]);
      },
      [...vector],
    );
    return dot(rest, rest) > TINY ? rest : null;
  }

  /** False if it brings nothing new. */
  add(vector: readonly number[]): boolean {
    const axis = this.residue(vector);
    if (axis) this.#axes.push(axis);
    return axis !== null;
  }
}
