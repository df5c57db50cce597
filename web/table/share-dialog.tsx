import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "../../src/index.js";
import type { Text } from "../../src/messages/index.js";
import { RECORD_FORMATS } from "../../src/records/editing.js";
import {
  formatsFor,
  type GameRecord,
  type RecordFormat,
  recordOf,
  type WrittenRecord,
  writeRecord,
} from "../../src/records/index.js";
import { positionSvg } from "../../src/view/index.js";
import { sentences } from "../board/report.js";
import { positionLink } from "../play/links.js";
import { Button, Dialog, IconButton, selectLink } from "../shell/controls.js";
import { copyText, download } from "../shell/files.js";
import { Reason } from "../shell/reason.js";
import { absolute } from "../shell/router.js";
import { language, pieceSet } from "../shell/settings.js";
import { say } from "../shell/words.js";
import { Snippet } from "./snippet.js";
import { t } from "./strings.js";

export interface ShareProps {
  /** For the link and the diagram. */
  readonly position: Position;
  readonly flipped: boolean;
  readonly record: () => GameRecord;
  readonly onClose: () => void;
}

/** A link to a position, its diagram, and the game in any record format. */
export function ShareDialog({ position, flipped, record, onClose }: ShareProps): VNode {
  const link = absolute(positionLink(position));
  const name = `${position.game.id}-${new Date().toISOString().slice(0, 10)}`;
  const [format, setFormat] = useState<RecordFormat>("json");
  /** What went wrong, or what the format left out. */
  const [said, setSaid] = useState<VNode | undefined>(undefined);
  const fail = (error: unknown): void => setSaid(<Reason error={error} />);
  const written = (use: (file: WrittenRecord) => unknown) => (): unknown =>
    writeRecord(
      RECORD_FORMATS[format].position ? recordOf(position.game.start(String(position))) : record(),
      format,
    ).then((file) => {
      use(file);
      setSaid(file.lossPhrases.length > 0 ? <Losses losses={file.lossPhrases} /> : undefined);
    }, fail);
  const saveDiagram = (type: "svg" | "png") => (): unknown =>
    positionSvg(position, { flipped, style: pieceSet.value, language: language.value })
      .then(async (svg) => download(`${name}-${position.ply}.${type}`, type === "svg" ? svg : await rasterise(svg)))
      .catch(fail);
  return (
    <Dialog title={t.shareTitle} onClose={onClose}>
      <div class="stack">
        <div class="field">
          <span>{t.position}</span>
          <input readOnly aria-label={t.link} value={link} onFocus={selectLink} />
        </div>
        <div class="row">
          <Button icon="link" onClick={() => copyText(link)}>
            {t.copyLink}
          </Button>
          <Button icon="copy" onClick={() => copyText(String(position))}>
            {t.copyText}
          </Button>
        </div>
        <div class="field">
          <span>{t.diagram}</span>
          <div class="row">
            <Button icon="download" onClick={saveDiagram("svg")}>
              SVG
            </Button>
            <Button icon="download" onClick={saveDiagram("png")}>
              PNG
            </Button>
          </div>
        </div>
        <div class="field">
          <span>{t.record}</span>
          <div class="row">
            <select
              aria-label={t.format}
              value={format}
              onChange={(event) => setFormat(event.currentTarget.value as RecordFormat)}
            >
              {formatsFor(position.game)
                .filter((each) => each !== "svg")
                .map((each) => (
                  <option
                    key={each}
                    value={each}
                  >{`${each === "txt" ? t.plainText : RECORD_FORMATS[each].name} (.${each})`}</option>
                ))}
            </select>
            <Button icon="download" onClick={written(({ bytes }) => download(`${name}.${format}`, bytes))}>
              {t.save}
            </Button>
            <IconButton icon="copy" label={t.copyRecord} onClick={written(({ text }) => copyText(text))} />
          </div>
        </div>
        <Snippet {...{ position, flipped }} />
        <p class={said && "banner"} role="status">
          {said}
        </p>
      </div>
    </Dialog>
  );
}

function Losses({ losses }: { losses: readonly Text[] }): VNode {
  return <span>{sentences(...losses.map(say))}</span>;
}

/** At twice the drawing's own size. */
async function rasterise(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
