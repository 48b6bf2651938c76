export interface Text {
  source: string;
  rules: string;
}

export interface Settings {
  /** Empty to detect each function's target. */
  target: string;
  /** As for `--passes`. */
  passes: string;
  /** Empty for the function that gains most. */
  functionName: string;
}

/** All that the user has entered. A link holds it as it is. */
export type Session = Text & Settings;

/** All of a session that the output depends on. */
export type Program = Omit<Session, "functionName">;

export const blankSession: Session = { source: "", rules: "", target: "", passes: "combine", functionName: "" };

/** Checks data from outside the page. */
export function toSession(data: unknown): Session {
  const session = { ...blankSession };
  for (const key of Object.keys(session) as (keyof Session)[]) {
    const value = (data as Partial<Session> | null)?.[key];
    if (typeof value !== "string") throw new Error(`it has no ${key}`);
    session[key] = value;
  }
  return session;
}

export function haveSameText(left: Text, right: Text): boolean {
  return left.source === right.source && left.rules === right.rules;
}
