/** All that the user has entered. Links and the browser's storage hold it as it is. */
export interface Session {
  source: string;
  rules: string;
  /** Empty to detect each function's target. */
  target: string;
  /** As for `--passes`. */
  passes: string;
  /** Empty for the first function that changes. */
  functionName: string;
}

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
