import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** The first pattern that matches gives a token its kind. theme.css colours the kinds. */
function language(tokens: [pattern: RegExp, kind: string | null][]): Extension {
  const definition = StreamLanguage.define({
    token(stream) {
      for (const [pattern, kind] of tokens) if (stream.match(pattern)) return kind;
      stream.next();
      return null;
    },
  });
  return [definition, syntaxHighlighting(classHighlighter)];
}

const TYPE = /^(i\d+|ptr|void|half|bfloat|float|double|fp128|x86_fp80|ppc_fp128|label|token|metadata)\b/;
const NUMBER = /^(-?\d[\w.+]*|(true|false|null|undef|poison|zeroinitializer)\b)/;

export const irLanguage: Extension = language([
  [/^;.*/, "comment"],
  [/^%("[^"]*"|[-\w.$]+)/, "variableName"],
  [/^@("[^"]*"|[-\w.$]+)/, "className"],
  [/^[!#][-\w.$]*/, "meta"],
  [/^[-\w.$]+:/, "labelName"],
  [/^c?"[^"]*"?/, "string"],
  [TYPE, "typeName"],
  [NUMBER, "number"],
  [/^x\b/, null],
  [/^[a-z_][\w.]*/i, "keyword"],
]);

const ruleTokens = language([
  [/^#.*/, "comment"],
  [/^[a-z][\w.]*(-[\w.]+)*:(?=\s|$)/, "labelName"],
  [/^\([a-z][\w.]*(?= )/, "keyword"],
  [/^(->|(if|for|in|let|set)\b)/, "meta"],
  [/^\w+\(/, "className"],
  [TYPE, "typeName"],
  [NUMBER, "number"],
  [/^[A-Z]\w*/, "number"],
  [/^\w+/, "variableName"],
]);

/** A rule is often one long line, in a narrow panel. */
export const ruleLanguage: Extension = [ruleTokens, EditorView.lineWrapping];
