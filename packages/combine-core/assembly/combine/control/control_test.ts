import fc from "fast-check";
import { expect, test } from "vitest";
import { expectAllRefine, randomFunctions } from "../../../../verify/testing/mod.ts";
import { testExamples } from "../../../testing/examples.ts";

testExamples({
  "replaces a phi of one value": {
    source: `define i8 @f(i1 %c, i8 %x) {
      br i1 %c, label %yes, label %no
    yes:
      br label %join
    no:
      br label %join
    join:
      %r = phi i8 [ %x, %yes ], [ poison, %no ]
      ret i8 %r
    }`,
    gives: "ret i8 %x",
  },
  "does not let a value that may be poison stand for undef": {
    source: `define i8 @f(i1 %c, i8 %x) {
      br i1 %c, label %yes, label %no
    yes:
      br label %join
    no:
      br label %join
    join:
      %r = phi i8 [ %x, %yes ], [ undef, %no ]
      ret i8 %r
    }`,
    gives: "ret i8 %r",
  },
  "keeps a phi that holds the value of the last round": {
    source: `define i8 @f(i8 %n) {
    entry:
      br label %loop
    loop:
      %last = phi i8 [ poison, %entry ], [ %next, %join ]
      %i = phi i8 [ 0, %entry ], [ %next, %join ]
      %next = add i8 %i, 1
      %first = icmp eq i8 %i, 0
      br i1 %first, label %start, label %join
    start:
      br label %join
    join:
      %r = phi i8 [ %next, %start ], [ %last, %loop ]
      %more = icmp ult i8 %next, 3
      br i1 %more, label %loop, label %done
    done:
      ret i8 %r
    }`,
    gives: "ret i8 %r",
  },
  "deletes a counter that nothing reads": {
    source: `define void @f(i1 %c) {
    entry:
      br label %loop
    loop:
      %i = phi i8 [ 0, %entry ], [ %next, %loop ]
      %next = add i8 %i, 1
      br i1 %c, label %loop, label %done
    done:
      ret void
    }`,
    fires: "phi-dead-cycle",
  },
  "finds the condition in a phi": {
    source: `define i1 @f(i1 %c) {
      br i1 %c, label %yes, label %no
    yes:
      br label %join
    no:
      br label %join
    join:
      %r = phi i1 [ true, %yes ], [ false, %no ]
      ret i1 %r
    }`,
    gives: "ret i1 %c",
  },
  "sinks an operation with the flags that all inputs have": {
    source: `define i8 @f(i1 %c, i8 %x, i8 %y) {
      br i1 %c, label %yes, label %no
    yes:
      %a = mul nsw nuw i8 %x, 3
      br label %join
    no:
      %b = mul nuw i8 %y, 3
      br label %join
    join:
      %r = phi i8 [ %a, %yes ], [ %b, %no ]
      ret i8 %r
    }`,
    gives: "%r = mul nuw i8",
  },
  "folds into the constants of a phi": {
    source: `define i8 @f(i1 %c) {
      br i1 %c, label %yes, label %no
    yes:
      br label %join
    no:
      br label %join
    join:
      %p = phi i8 [ 2, %yes ], [ 5, %no ]
      %r = mul i8 %p, 3
      ret i8 %r
    }`,
    gives: "[ 6, %yes ], [ 15, %no ]",
  },
  "does not divide for an arm that is not taken": {
    source: `define i8 @f(i1 %c, i8 %x) {
      %s = select i1 %c, i8 %x, i8 3
      %r = udiv i8 9, %s
      ret i8 %r
    }`,
    spares: "select-fold",
  },
  "drops what comes along an edge that is never taken": {
    source: `define i8 @f(i8 %x, i8 %y) {
      br i1 true, label %yes, label %no
    yes:
      br label %join
    no:
      br label %join
    join:
      %r = phi i8 [ %x, %yes ], [ %y, %no ]
      ret i8 %r
    }`,
    gives: "ret i8 %x",
  },
  "survives a cyclic definition in an unreachable block": {
    source: `define i8 @f(i8 %x) {
    entry:
      br label %join
    dead:
      %self = add i8 %self, 1
      br label %join
    join:
      %r = phi i8 [ %x, %entry ], [ %self, %dead ]
      ret i8 %r
    }`,
    gives: "ret i8 %x",
  },
  "exchanges the targets of an inverted branch": {
    source: `define i8 @f(i1 %x) {
      %c = xor i1 %x, true
      br i1 %c, label %yes, label %no
    yes:
      ret i8 1
    no:
      ret i8 2
    }`,
    gives: "br i1 %x, label %no, label %yes",
  },
  "moves a constant into the cases of a switch": {
    source: `define i8 @f(i8 %x) {
      %s = add i8 %x, 3
      switch i8 %s, label %no [ i8 1, label %yes ]
    yes:
      ret i8 1
    no:
      ret i8 2
    }`,
    gives: "i8 -2, label %yes",
  },
});

test("refines random control flow", () => {
  const { hits } = expectAllRefine(randomFunctions({ features: ["integer", "control"], size: 14 }), { cases: 250 });
  expect([...hits.keys()]).toEqual(expect.arrayContaining(["phi-one-value", "select-fold"]));
});

test("two loop variables that are only combined refine", () => {
  const op = fc.constantFrom("add", "add nuw", "mul", "xor");
  const small = fc.integer({ min: 2, max: 9 });
  const modules = fc.tuple(op, fc.oneof(op, fc.constant(undefined)), small, small, small).map(
    ([op, last = op, start, first, second]) => `define i8 @f(i2 %n) {
    entry:
      br label %loop
    loop:
      %i = phi i2 [ 0, %entry ], [ %next, %loop ]
      %a = phi i8 [ 1, %entry ], [ %x, %loop ]
      %b = phi i8 [ %y, %loop ], [ ${start}, %entry ]
      %x = ${op} i8 %a, ${first}
      %y = ${op} i8 %b, ${second}
      %next = add i2 %i, 1
      %done = icmp eq i2 %next, %n
      br i1 %done, label %exit, label %loop
    exit:
      %r = ${last} i8 %x, %y
      ret i8 %r
    }`,
  );
  expect(expectAllRefine(modules, { cases: 30 }).hits.get("join-recurrences")).toBeGreaterThan(8);
});

test("a select after a branch on its condition refines", () => {
  const target = fc.constantFrom("%left", "%right", "%join");
  const arms = fc.constantFrom("i4 %p, i4 %z", "i4 %z, i4 %p");
  const modules = fc
    .tuple(fc.shuffledSubarray(["%left", "%right", "%join"], { minLength: 2, maxLength: 2 }), target, arms)
    .map(([[first, second], after, arms]) => {
      const edges = [
        ...([first, second].includes("%join") ? ["[ %x, %entry ]"] : []),
        ...(after === "%join" ? ["[ 3, %left ]"] : []),
        "[ %y, %right ]",
      ];
      return `define i4 @f(i1 %c, i4 %x, i4 %y, i4 %z) {
      entry:
        br i1 %c, label ${first}, label ${second}
      left:
        br label ${after === "%left" ? "%right" : after}
      right:
        br label %join
      join:
        %p = phi i4 ${edges.join(", ")}
        %r = select i1 %c, ${arms}
        ret i4 %r
      }`;
    });
  expect(expectAllRefine(modules, { cases: 40 }).hits.get("select-by-edge")).toBeGreaterThan(5);
});

testExamples({
  "deletes a call that never runs": {
    source: `declare i8 @g()
    define i8 @f() {
      br i1 true, label %live, label %dead
    live:
      ret i8 0
    dead:
      %r = call i8 @g()
      ret i8 %r
    }`,
    gives: "ret i8 poison",
  },
});
