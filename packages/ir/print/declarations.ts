import { Byte } from "../model/byte.ts";
import type { PrintedFunction } from "./print_function.ts";

/** Follows a module's text as it is written, and gives the declarations that go at its end. */
export class AddedDeclarations {
  /** By name. Functions that ask for two signatures show a release that needs no declaration, and get none. */
  private readonly byName = new Map<string, string | undefined>();
  private lineEnding: string | undefined;
  private lastByte: number | undefined;

  /** Call it for each piece of the text, in order. */
  add({ text, declarations }: PrintedFunction): void {
    for (const declaration of declarations) {
      const name = / @("[^"]*"|[^(]*)/.exec(declaration)?.[1] ?? declaration;
      const isAgreed = !this.byName.has(name) || this.byName.get(name) === declaration;
      this.byName.set(name, isAgreed ? declaration : undefined);
    }
    const lineFeed = this.lineEnding ? -1 : text.indexOf(Byte.LineFeed);
    if (lineFeed >= 0) this.lineEnding = (text[lineFeed - 1] ?? this.lastByte) === Byte.Return ? "\r\n" : "\n";
    this.lastByte = text.at(-1) ?? this.lastByte;
  }

  /** Each once, after an empty line. */
  text(): Uint8Array {
    const lines = [...this.byName.values()].filter((line) => line !== undefined);
    if (lines.length === 0) return new Uint8Array(0);
    const opening = this.lastByte === Byte.LineFeed ? [""] : ["", ""];
    return new TextEncoder().encode([...opening, ...lines, ""].join(this.lineEnding ?? "\n"));
  }
}
