import type { VNode } from "preact";
import { detailOf } from "../../src/evidence/inside.js";
import type { Game } from "../../src/index.js";
import { type Site, viewOf } from "../../src/view/index.js";
import { describeMovement, inscriptions, loadGlyphs, moveDiagramSvg, movementOf } from "../../src/view/inside.js";
import { capitalised, inLanguage } from "../shell/language.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { kindOf, pieceName, playerName } from "./names.js";
import { PieceImage } from "./piece-image.js";
import { t } from "./strings.js";

/** What a card tells of: a piece, or a space of a picture sheet. */
export type Subject = { readonly code: string; readonly owner: number } | { readonly site: string };

export function subjectName(game: Game, subject: Subject): string {
  if (!("code" in subject)) return spaceName(spaceOf(game, subject.site));
  const { kanji, english } = kindOf(game, subject.code);
  // The English is first, since a narrow screen cuts the end off.
  return inLanguage([capitalised(english), kanji].join(" ").trim(), pieceName(game, subject.code));
}

/** A piece's names, its move, what it promotes to and why we think so. `flipped` is how the board stands. */
export function PieceCard({
  game,
  subject,
  flipped = false,
}: {
  game: Game;
  subject: Subject;
  flipped?: boolean;
}): VNode {
  if (!("code" in subject)) return <SpaceCard game={game} space={spaceOf(game, subject.site)} />;
  const { code, owner } = subject;
  const { english, kanji, romaji, source, royal, promotesTo } = kindOf(game, code);
  const movement = movementOf(game, code);
  const basis = game.rules[`piece.${code}.moves`]?.basis;
  const turned = (owner === 1) !== flipped;
  return (
    <div class="piece-card stack">
      <div class="heading">
        <PieceImage game={game} code={code} owner={owner} size={56} />
        <div>
          <strong>{capitalised(pieceName(game, code))}</strong>
          <p class="soft small">
            {[inLanguage(kanji, kanji && english), romaji, movement && code].filter(Boolean).join(" · ")}
          </p>
          <p class="soft small">{[playerName(game, owner), royal && t.royal].filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      {source && <p class="small">{`${t.calledInSource} ${source}`}</p>}
      <MoveDiagram {...{ game, code, owner, turned }} />
      {movement && <p class="small movement">{say(describeMovement(movement))}</p>}
      {promotesTo ? (
        <div class="promoted">
          <MoveDiagram {...{ game, owner, turned }} code={promotesTo} />
          <p class="small">
            <span class="soft">{t.promotesTo}</span>
            <br />
            {subjectName(game, { code: promotesTo, owner })}
          </p>
        </div>
      ) : (
        movement && <p class="soft small">{t.noPromotion}</p>
      )}
      {basis && (
        <p class="soft small basis">
          <span class={`tag ${basis.kind}`}>{t[basis.kind]}</span>{" "}
          <span>
            {"evidence" in basis && `${basis.evidence}: `}
            {say(detailOf(basis))}
          </span>
        </p>
      )}
    </div>
  );
}

/** Nothing for a piece whose move is not a rule of its own. */
export function MoveDiagram(props: { game: Game; code: string; owner?: number; turned?: boolean }): VNode | null {
  const { game, code, owner, turned } = props;
  const glyphs = useLoaded(() => loadGlyphs(inscriptions(viewOf(game).pieces)), [game]).value ?? new Map();
  const movement = movementOf(game, code);
  if (!movement) return null;
  const svg = moveDiagramSvg(kindOf(game, code), movement, glyphs, { owner, turned, say });
  // src/diagrams escapes every text that it writes.
  return <span class="move-diagram" dangerouslySetInnerHTML={{ __html: svg }} />;
}

function SpaceCard({ game, space }: { game: Game; space: Site }): VNode {
  return (
    <div class="piece-card stack">
      <div class="heading">
        <div>
          <strong>{spaceName(space)}</strong>
          <p class="soft small">{inLanguage(space.caption?.kanji, space.caption?.english)}</p>
        </div>
      </div>
      {space.role === "trap" && <p class="small">{t.noExit}</p>}
      {space.leadsTo && <p class="soft small">{t.leadsTo}</p>}
      <div class="exits">
        {space.leadsTo?.map(({ face, site }) => (
          <p key={face}>
            <b>{face || "→"}</b> {spaceName(spaceOf(game, site))}
          </p>
        ))}
      </div>
    </div>
  );
}

function spaceOf(game: Game, name: string): Site {
  return viewOf(game).layout.sites.find((site) => site.name === name) ?? { name, x: 0, y: 0 };
}

function spaceName({ name, caption }: Site): string {
  return caption ? `${name} ${inLanguage(caption.english, caption.kanji)}` : name;
}
