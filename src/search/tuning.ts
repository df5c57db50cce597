export function retune(_?: Readonly<Record<string, number>>): void {}
