import { InputError } from '@noggin/core';
import { html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import { fire } from './events.ts';

/**
 * What all the elements have: a theme, and a way to report bad input.
 *
 * @fires {CustomEvent} noggin-error - An attribute, property or record can't be used.
 * @csspart frame - The whole surface.
 * @csspart error - The message about bad input.
 * @cssprop --noggin-background - The surface.
 * @cssprop --noggin-surface - Cards, panels and buttons.
 * @cssprop --noggin-line - Empty cells and rules.
 * @cssprop --noggin-text - Text.
 * @cssprop --noggin-muted - Lesser text.
 * @cssprop --noggin-accent - The main button, the focus and the player in turn.
 * @cssprop --noggin-font - The font family.
 * @cssprop --noggin-radius - The corners of the surface.
 * @cssprop --noggin-board-height - The most height that a board or grid may take.
 */
export abstract class BaseElement extends LitElement {
  static override properties: PropertyDeclarations = { theme: { reflect: true } };

  /** `auto`, the default, follows the system. */
  declare theme: 'auto' | 'light' | 'dark' | undefined;

  #error = '';
  #errorSource = '';

  /** Runs something that may meet bad input, which is then shown and reported. Returns whether it went well. @internal */
  protected attempt(action: () => void, source = ''): boolean {
    this.requestUpdate();
    try {
      action();
      // Keep a load error on screen when the attributes change.
      if (!source || source === this.#errorSource) this.#error = '';
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#error = error.message;
      this.#errorSource = source;
      fire(this, 'noggin-error', { message: error.message });
      return false;
    }
  }

  /** Drops the message about a call or a press, once the player has gone on. One about attributes stays until they are mended. @internal */
  protected dismissError(): void {
    if (this.#errorSource || !this.#error) return;
    this.#error = '';
    this.requestUpdate();
  }

  /** @internal */
  protected checkTheme(): void {
    if (!/^(auto|light|dark)$/.test(this.theme || 'auto'))
      throw new InputError(`theme must be auto, light or dark, not "${this.theme}".`);
  }

  /** @internal */
  protected renderError(): TemplateResult | '' {
    return this.#error && html`<p part="error" class="error" role="alert">${this.#error}</p>`;
  }
}
