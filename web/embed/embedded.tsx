import { type ComponentChildren, render, type VNode } from "preact";
import { Reason } from "../shell/reason.js";
import { language, notation } from "../shell/settings.js";
import theme from "../shell/theme.css?inline";
import { BadAttribute, checkNames } from "./attributes.js";
import own from "./embed.css?inline";
import { sheetOf } from "./sheet.js";

const SHEET = sheetOf(theme, own);

/** An element that is drawn from its attributes, in a shadow root. It fires `load` each time, or else `error`. */
export abstract class Embedded extends HTMLElement {
  declare static readonly observedAttributes: readonly string[];
  protected readonly root = this.attachShadow({ mode: "open" });
  #shown: AbortController | undefined;
  #isDue = false;

  /** `signal` is aborted when the attributes change or the element leaves the page. */
  protected abstract load(signal: AbortSignal): Promise<VNode>;

  connectedCallback(): void {
    if (!this.#shown) this.#reload();
  }

  disconnectedCallback(): void {
    // An element that is only moved keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#shown?.abort();
      this.#shown = undefined;
      render(null, this.root);
    });
  }

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (before !== now) this.#reload();
  }

  /** Once for all the attributes that a script sets together. */
  #reload(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      if (this.isConnected) void this.#show();
    });
  }

  async #checked(signal: AbortSignal): Promise<VNode> {
    checkNames(this, (this.constructor as typeof Embedded).observedAttributes);
    return this.load(signal);
  }

  async #show(): Promise<void> {
    this.#shown?.abort();
    this.#shown = new AbortController();
    const { signal } = this.#shown;
    const lang = this.closest("[lang]")?.getAttribute("lang");
    if (lang) language.value = /^ja\b/i.test(lang) ? "ja" : "en";
    notation.value = language.peek() === "ja" ? "japanese" : "plain";
    const [content, event] = await this.#checked(signal).then(
      (loaded) => [loaded, "load"] as const,
      (error) => [<Failure key="failure" element={this.localName} error={error} />, "error"] as const,
    );
    if (signal.aborted) return;
    if (!this.root.adoptedStyleSheets.includes(SHEET)) this.root.adoptedStyleSheets.unshift(SHEET);
    render(null, this.root);
    render(<Frame>{content}</Frame>, this.root);
    this.dispatchEvent(new Event(event));
  }
}

function Frame({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="embedded" lang={language.value}>
      {children}
    </div>
  );
}

function Failure({ element, error }: { element: string; error: unknown }): VNode {
  const isNamed = error instanceof BadAttribute;
  return (
    <p class="failure" role="alert">
      <code>{`<${element}${isNamed ? ` ${error.attribute}` : ""}>`}</code>{" "}
      <Reason error={isNamed ? error.cause : error} />
    </p>
  );
}
