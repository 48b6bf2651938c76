/** Takes the place of the global in the bundle, which loads a dozen of Node's modules when it is first touched. */
export const performance = { now: (): number => process.uptime() * 1000 };
