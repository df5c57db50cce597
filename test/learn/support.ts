/** The smallest training that wins its match. */
export const TRAINING = "train test/data/weights-1/rules.json --rounds 1 --games 300 --nodes 60".split(" ");
