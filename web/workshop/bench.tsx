// One ruleset's questions, beside the game that the answers make.
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Answer, type Inquiry, inEnglish, type Judgement, type Question } from "../../src/evidence/index.js";
import { type Answers, type Comparison, changesIn, rulebookWords, rulesetPhrase } from "../../src/evidence/inside.js";
import { type Game, loadGame } from "../../src/index.js";
import { viewOf } from "../../src/view/index.js";
import { findForcedWin } from "../engine/client.js";
import { t as shared } from "../history/strings.js";
import { TallyBar, TallyTags } from "../history/tally.js";
import { Words } from "../history/words.js";
import { Captions, PieceContrasts, RuleContrasts } from "../rulebook/contrasts.js";
import { linkTo } from "../rulebook/links.js";
import { SetupPicture } from "../rulebook/setup-picture.js";
import { Button } from "../shell/controls.js";
import { inLanguage } from "../shell/language.js";
import { Reason } from "../shell/reason.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { PlayButtons } from "../versions/play-buttons.js";
import { rulesetOf } from "../versions/use-game.js";
import { CopyLinkButton, ExportButton } from "../versions/version-actions.js";
import { departures } from "./answers.js";
import { ForcedLine, forcedWinTitle } from "./forced-win.js";
import { Checks, QuestionField } from "./question-field.js";
import { t } from "./strings.js";

/** The limit on a ruleset's name. */
const LONGEST_NAME = 200;

interface BenchProps {
  readonly inquiry: Inquiry;
  readonly title: string;
  readonly answers: Answers;
  readonly onAnswers: (answers: Answers) => void;
}

interface Candidate {
  readonly game: Game;
  readonly changes: Comparison | undefined;
}

export function Bench({ inquiry, title, answers, onAnswers }: BenchProps): VNode {
  const judgement = useMemo(() => inquiry.judge(answers), [inquiry, answers]);
  const loaded = useLoaded(() => build(inquiry, answers, title), [judgement, title]);
  // The board before stays while the next is made, but only the next can be played.
  const isMaking = !loaded.value && !loaded.error;
  const last = useRef(loaded);
  if (!isMaking) last.current = loaded;
  const { value: candidate, error } = last.current;
  const made = loaded.value?.game;
  const screened = useLoaded(async (signal) => made && findForcedWin(made, signal), [made]);
  const status = error && judgement.status === "untested" ? "broken" : judgement.status;
  const forced = status === "untested" ? screened.value : undefined;
  const failure = error ?? screened.error;
  const against = judgement.checks.filter(({ holds }) => !holds).length;
  const notice = candidate && viewOf(candidate.game).layout.notice;
  const isAsGiven = departures(answers, inquiry.questions).length === 0;
  return (
    <div class="bench">
      <aside class={`candidate card ${forced ? "decided" : status}`} aria-label={t.candidate} aria-busy={isMaking}>
        {candidate && <SetupPicture game={candidate.game} />}
        <div class="stack">
          <p role="status">
            <b>{made && forced ? forcedWinTitle(made, forced) : t.verdicts[status]}</b>{" "}
            <button type="button" class="score" onClick={() => document.getElementById("weighing")?.scrollIntoView()}>
              {t.score(judgement.checks.length - against, against)}
            </button>
          </p>
          {status === "excluded" && judgement.reason && (
            <p class="small reason">
              <Words text={judgement.reason} />
            </p>
          )}
          {made && forced && <ForcedLine game={made} win={forced} />}
          {failure !== undefined && (
            <p class="small">
              <Reason error={failure} />
            </p>
          )}
          {candidate && (
            <fieldset class="row" disabled={isMaking}>
              <PlayButtons game={candidate.game} />
            </fieldset>
          )}
        </div>
      </aside>
      <div class="stack">
        {notice && <p class="banner">{say(notice)}</p>}
        {inquiry.questions.map((question) => (
          <QuestionField
            key={question.id}
            {...{ inquiry, question, judgement }}
            onAnswer={(answer) => onAnswers({ ...answers, [question.id]: answer })}
          />
        ))}
        <div class="row on-screen">
          <CopyLinkButton link={location.hash} />
          {candidate && (
            <a class="button" href={linkTo("rules", rulesetOf(candidate.game))}>
              {shared.rulebook}
            </a>
          )}
          {candidate?.changes && <ExportButton game={candidate.game} />}
          <Button kind="quiet" disabled={isAsGiven} onClick={() => onAnswers({})}>
            {t.reset}
          </Button>
        </div>
        <Weighing judgement={judgement} />
        {candidate?.changes && <Departures comparison={candidate.changes} />}
      </div>
    </div>
  );
}

/** It is named after its answers, so that its games can be told apart. */
async function build(inquiry: Inquiry, answers: Answers, title: string): Promise<Candidate> {
  const ruleset = inquiry.rulesetOf(answers);
  const notes = departures(answers, inquiry.questions).map((pair) =>
    inLanguage(pair.join("="), inWords(inquiry, ...pair)),
  );
  const name = (notes.length > 0 ? shared.qualified(title, notes) : title).slice(0, LONGEST_NAME);
  const game = await loadGame(typeof ruleset === "string" ? ruleset : { ...ruleset, name });
  return { game, changes: await changesIn(game) };
}

/** A yes or a no says nothing without its question. */
function inWords({ questions }: Inquiry, asked: string, given: string): string {
  const question = questions.find(({ id }) => id === asked) as Question;
  const { title } = question.answers.find(({ id }) => id === given) as Answer;
  return /^(Yes|No)\b/.test(inEnglish(title)) ? `${say(question.title)}：${say(title)}` : say(title);
}

function Weighing({ judgement: { checks, fidelity } }: { judgement: Judgement }): VNode {
  return (
    <div id="weighing">
      {[false, true].map((side) => {
        const own = checks.filter(({ holds }) => holds === side);
        return (
          <section key={String(side)} class="part">
            <h2>
              {side ? t.for : t.against} <span>{own.length}</span>
            </h2>
            {own.length > 0 ? <Checks checks={own} /> : <p class="soft">{t.nothing}</p>}
          </section>
        );
      })}
      <p class="soft small part">{t.notProof}</p>
      <section class="part">
        <h2>{say(rulebookWords.whatRests(fidelity.total))}</h2>
        <div class="stack">
          <TallyBar tally={fidelity} />
          <TallyTags tally={fidelity} />
        </div>
      </section>
    </div>
  );
}

function Departures({ comparison }: { comparison: Comparison }): VNode {
  const names = [say(rulebookWords.before), say(rulebookWords.now)];
  return (
    <section class="part">
      <h2>{say(rulebookWords.changes(rulesetPhrase(comparison.books[0].game.ruleset)))}</h2>
      <Captions names={names} />
      <RuleContrasts {...{ comparison, names }} />
      <PieceContrasts {...{ comparison, names }} />
    </section>
  );
}
