import { MultiBar, Presets, type SingleBar } from "cli-progress";

/** Milliseconds between lines, where there is no terminal to draw a bar on. */
const LINE_INTERVAL = 5000;

/** A bar of games with the time left, on standard error. */
export class Progress {
  readonly #bars: MultiBar | undefined;
  readonly #bar: SingleBar | undefined;
  readonly #resumed: number;
  readonly #began = performance.now();
  #total: number;
  #done: number;
  #printedAt = performance.now();

  constructor(total: number, done: number) {
    [this.#total, this.#resumed, this.#done] = [total, done, done];
    if (done > 0) console.error(`Resuming with ${done} of ${total} games played.`);
    if (done === total || !process.stderr.isTTY || process.env.TERM === "dumb") return;
    // With `linewrap`, the terminal's modes are left alone, so that even a kill leaves it as it was.
    const options = { format: "{bar} {status}", barsize: 30, linewrap: true, gracefulExit: false };
    this.#bars = new MultiBar(options, Presets.shades_classic);
    this.#bar = this.#bars.create(total, done, { status: this.#status() });
  }

  advance(): void {
    this.#done++;
    this.#bar?.update(this.#done, { status: this.#status() });
    if (this.#bar || performance.now() - this.#printedAt < LINE_INTERVAL) return;
    this.#printedAt = performance.now();
    console.error(this.#status());
  }

  /** Takes games that need not be played off the total. */
  spare(games: number): void {
    this.#total -= games;
    this.#bar?.setTotal(this.#total);
  }

  say(message: string): void {
    if (this.#bars) this.#bars.log(`${message}\n`);
    else console.error(message);
  }

  stop(): void {
    this.#bars?.update();
    this.#bars?.stop();
  }

  #status(): string {
    const count = `${this.#done}/${this.#total} games`;
    // The first game also pays for starting the threads.
    if (this.#done - this.#resumed < 2 || this.#done === this.#total) return count;
    const pace = (performance.now() - this.#began) / 1000 / (this.#done - this.#resumed);
    const seconds = Math.ceil(pace * (this.#total - this.#done));
    const left =
      seconds < 100
        ? `${seconds} s`
        : seconds < 6000
          ? `${Math.round(seconds / 60)} min`
          : `${(seconds / 3600).toFixed(1)} h`;
    return `${count}, about ${left} left`;
  }
}
