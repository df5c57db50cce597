import { expect, test } from "vitest";
import { inquiryOf } from "../../dist/evidence/index.js";
import { listCandidates, stillOpen } from "../../dist/reconstruct/candidates.js";
import { effectsOf } from "../../dist/reconstruct/effects.js";
import { toLatex } from "../../dist/reconstruct/report/latex.js";
import { toCsv, toMarkdown } from "../../dist/reconstruct/report/tables.js";
import { balancedSample } from "../../dist/reconstruct/sample.js";
import { share } from "../../dist/trials/intervals.js";

const questions = ["a", "b"].map((id) => ({ id, answers: [{ id: "no" }, { id: "yes" }] }));
const played = (a, b, plies, won = 50) => ({
  answers: { a, b },
  figures: {
    metrics: {
      length: { value: plies, low: plies - 3, high: plies + 3 },
      completion: share(won, 100),
      advantage: null,
    },
  },
});

test("an answer's effect is told from another's, though a combination is missing", () => {
  const [a, b] = effectsOf(questions, [played("no", "no", 100), played("yes", "no", 110), played("yes", "yes", 150)]);
  expect([a.length.value, b.length.value, a.against, a.advantage]).toEqual([10, 40, "no", null]);
  expect(b.length.high).toBeCloseTo(40 + 3 * Math.SQRT2);
});

test("answers that always go together have no effect of their own", () => {
  const effects = effectsOf(questions, [played("no", "no", 100), played("yes", "yes", 150)]);
  expect(effects.map(({ length }) => length)).toEqual([null, null]);
});

test("a difference of shares has Newcombe's interval", () => {
  const metrics = (won, games) => ({ metrics: { completion: share(won, games) } });
  const pair = [
    { answers: { a: "no" }, figures: metrics(48, 80) },
    { answers: { a: "yes" }, figures: metrics(56, 70) },
  ];
  // The first example of Newcombe (1998), method 10.
  const { value, low, high } = effectsOf(questions, pair)[0].completion;
  expect([value, low, high].map((figure) => figure.toFixed(4))).toEqual(["0.2000", "0.0524", "0.3339"]);
});

test("a sample gives each answer equally often, and passes over what is refused", async () => {
  const all = Array.from({ length: 81 }, (_, number) => ({
    number,
    answers: Object.fromEntries([...number.toString(3).padStart(4, "0")].entries()),
  }));
  const sample = await balancedSample(all, 18, async ({ number }) => number !== 40);
  expect([sample.length, sample[0].number, sample.some(({ number }) => number === 40)]).toEqual([18, 0, false]);
  for (const question of [0, 1, 2, 3]) {
    const counts = ["0", "1", "2"].map((answer) => sample.filter(({ answers }) => answers[question] === answer).length);
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2);
  }
});

test("a sample tells apart answers that nearly always go together", async () => {
  const inquiry = await inquiryOf("tenjiku/dlp");
  const sound = stillOpen(listCandidates(inquiry)).filter(({ answers }) => answers.generals !== "anything");
  const sample = await balancedSample(sound, 32, async () => true);
  const length = { value: 1, low: 0, high: 2 };
  const effects = effectsOf(
    inquiry.questions,
    sample.map(({ answers }) => ({ answers, figures: { metrics: { length } } })),
  );
  expect([sample.length, effects.filter((effect) => !effect.length)]).toEqual([32, []]);
});

test("a user's words stay text in every table", () => {
  const table = [["Q"], ["=a|b & 5% <i>"]];
  expect(toCsv(table)).toBe("Q\n'=a|b & 5% <i>\n");
  expect(toMarkdown(table)).toContain("| =a\\|b \\& 5% \\<i\\> |");
  expect(toLatex(table)).toContain("=a$|$b \\& 5\\% $<$i$>$");
});

test("a LaTeX table keeps within the line, and names the packages that it needs", () => {
  const row = ["excluded", `It says "金将", ${"and so on ".repeat(20)}`];
  const [short, long] = [1, 30].map((length) => toLatex([["Status", "Reason"], ...Array(length).fill(row)]));
  const shares = [...short.matchAll(/dimexpr([\d.]+)/g)].map(([, share]) => Number(share));
  expect(shares[0] + shares[1]).toBeCloseTo(0.999, 2);
  expect(short).toMatch(/^% Holds Japanese.*begin\{tabular\}.*``金将''/s);
  expect(long).toMatch(/^% Needs \\usepackage\{longtable\}/);
});
