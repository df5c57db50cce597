// Why a study, its folder or its Redis cannot be used, and why a position cannot be solved.
import { catalogue } from "../phrase.js";

export const terminalStudies = catalogue("terminal-studies", {
  folderInUse: (folder: string, kind: string) =>
    `${folder} is in use by another ${kind}. Wait for it, or choose another folder.`,
  folderForeign: (folder: string, kind: string, file: string) =>
    `${folder} holds no ${kind}, and its ${file} would be overwritten. Choose another folder.`,
  folderNewer: (folder: string, theirs: number, ours: number) =>
    `${folder} has format version ${theirs}, newer than this Zushiki's ${ours}. Upgrade Zushiki.`,
  folderDamaged: (folder: string, file: string) =>
    `${folder} has a ${file} that is damaged or is not Zushiki's. Choose another folder.`,
  folderDiffers: (folder: string, kind: string, setting: string, change: string) =>
    `${folder} holds a different ${kind}: ${setting} ${change}. Choose another ${kind === "training" ? "name for the weights" : "folder"}.`,
  otherCandidates: (folder: string) =>
    `${folder} holds the games of other candidates. Give the same ruleset, --answer and --candidates as before, or choose another folder.`,
  otherVersion: (folder: string) =>
    `${folder} holds a different study: another version of Zushiki began it, and would play other games. Finish it with that version, or choose another folder.`,
  moreGames: (folder: string, games: number) =>
    `${folder} holds a different study, of more than ${games} games. Ask for at least as many, or choose another folder.`,
  otherRules: (game: string) => `The worker's rules for ${game} are not the job's.`,
  noSimd: "Training needs WebAssembly SIMD, which this Node cannot run.",
  notReplaced: (cause: string) => `--out names a file that training would overwrite. ${cause} Or choose another name.`,
  trained: (file: string, round: number) =>
    `${file} holds the weights of round ${round}. Play with them by --weights ${file}, or train on with more --rounds.`,
  untrained: (file: string) => `No weights won their match, so ${file} was not written. Train on with more --rounds.`,
  badUrl: "The Redis URL should look like redis://HOST:PORT or rediss://:PASSWORD@HOST:PORT.",
  barePercent: 'The Redis URL has a bare "%". Percent-encode the password: "%" is written "%25".',
  unreachable: (address: string, cause: string) => `Cannot reach Redis at ${address}: ${cause}.`,
  outage: (address: string, seconds: number) =>
    `Redis at ${address} has not answered for ${seconds} s. The finished games are saved: run the study again to resume.`,
  redisFailed: (address: string, cause: string) => `Redis at ${address} failed: ${cause}`,
  gameFailed: (cause: string) => `A worker could not play a game: ${cause}`,
  workerRefused: (address: string, cause: string) => `Redis at ${address} refuses this worker: ${cause}`,
  solveDice: (game: string, advice: string) =>
    `${game} is played with dice, so no position is simply won or lost.${advice}`,
  solveTooLarge: (game: string, size: string, states: string, moves: string, tables: string) =>
    `This position of ${game} is too large to solve: its pieces alone give about ${size} states, and the limit is ${states} states with ${moves} moves between them${tables}. "zushiki analyse" can search it.`,
  solveTables: (states: string) =>
    `, or ${states} with all that captures and promotions can leave, in an ending of pieces that only slide and jump`,
  solveRepetition: `This position cannot be solved: best play would go on for ever, but these rules forbid repetition, so the value depends on history. Try --set repetition=draw.`,
});
