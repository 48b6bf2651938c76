import type { SelectedInstruction, Selection } from "@dagfold/combine-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Chosen } from "../workers/chosen.ts";
import { type Comparison, type LoopCosts, loopsOf } from "../workers/gain.ts";
import { useAnswer } from "../workers/use_answer.ts";
import { CostChange } from "./costs.tsx";
import { ProblemLine } from "./problem_line.tsx";
import { capNames, counted, rounded } from "./wording.ts";

function Line({ text, count, isEstimate }: SelectedInstruction): JSX.Element {
  const [mnemonic, ...operands] = text.split(" ");
  const notes = [count > 1 && `×${count}`, isEstimate && "estimate"].filter(Boolean).join(" ");
  return (
    <li class={count === 0 ? "free" : ""}>
      <span class="tok-keyword">{mnemonic}</span> {capNames(operands.join(" "))} {notes && <small>{notes}</small>}
    </li>
  );
}

function describeLoop({
  costPerTurn,
  registers,
  vectorRegisters,
  missingRegisters,
}: Selection["loops"][number]): string {
  const missing = missingRegisters > 0 ? `, ${missingRegisters} too many` : "";
  return `${rounded(costPerTurn)} per turn, ${counted(registers + vectorRegisters, "register")}${missing}`;
}

interface ListingProps {
  when: keyof Comparison;
  selection: Selection;
  /** The loop to scroll to. */
  loop: LoopCosts | undefined;
}

function Listing({ when, selection, loop }: ListingProps): JSX.Element {
  const { blocks, count, cost } = selection;
  const box = useRef<HTMLDivElement>(null);
  const loops = new Map(selection.loops.map((each) => [each.header, each]));
  useLayoutEffect(() => {
    const block = box.current?.children[blocks.findIndex(({ label }) => label === loop?.headers[when])];
    box.current?.scrollTo(0, (block as HTMLElement | undefined)?.offsetTop ?? 0);
  }, [loop, selection.functionName]);
  return (
    <section aria-label={`Instructions ${when}`}>
      <h3>
        {when}: <b>{counted(count, "instruction")}</b>, cost <b>{rounded(cost)}</b>
      </h3>
      <div class="blocks" ref={box}>
        {blocks.map(({ label, instructions }) => {
          const headed = loops.get(label);
          return (
            <div key={label}>
              {blocks.length > 1 && (
                <h4 class={headed ? "loop" : ""}>
                  {capNames(label)}: {headed && <small>{describeLoop(headed)}</small>}
                </h4>
              )}
              <ol>
                {instructions.map((instruction, index) => (
                  <Line key={index} {...instruction} />
                ))}
              </ol>
            </div>
          );
        })}
      </div>
    </section>
  );
}

function SideBySide({ comparison }: { comparison: Comparison }): JSX.Element {
  const loops = useMemo(
    () => loopsOf(comparison).sort((left, right) => left.after - left.before - (right.after - right.before)),
    [comparison],
  );
  const [picked, setPicked] = useState<LoopCosts>();
  const shown = picked && loops.includes(picked) ? picked : loops.at(0);
  return (
    <>
      {loops.length > 1 && (
        <nav class="loops" aria-label="Loops">
          {loops.map((loop) => (
            <button
              key={loop.headers.before}
              type="button"
              aria-pressed={loop === shown}
              onClick={() => setPicked(loop)}
            >
              <code>{capNames(loop.headers.before)}</code> <CostChange {...loop} />
            </button>
          ))}
        </nav>
      )}
      <div class="listings">
        <Listing when="before" selection={comparison.before} loop={shown} />
        <Listing when="after" selection={comparison.after} loop={shown} />
      </div>
    </>
  );
}

/** The target's instructions for a function, before and after. It opens at the loop that gains most. */
export function Listings({ chosen }: { chosen: Chosen }): JSX.Element {
  const { answer, problem } = useAnswer((api) => api.compare(chosen.subject), [chosen]);
  return answer ? <SideBySide comparison={answer} /> : <ProblemLine problem={problem} />;
}
