// TypeScript and AssemblyScript both compile this file.

/** The characters that the lexer and printer name. */
export enum Byte {
  Tab = 0x09,
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Exclaim = 0x21,
  Quote = 0x22,
  Dollar = 0x24,
  Percent = 0x25,
  OpenParen = 0x28,
  CloseParen = 0x29,
  Star = 0x2a,
  Plus = 0x2b,
  Comma = 0x2c,
  Minus = 0x2d,
  Dot = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Nine = 0x39,
  Colon = 0x3a,
  Semicolon = 0x3b,
  OpenAngle = 0x3c,
  CloseAngle = 0x3e,
  At = 0x40,
  OpenSquare = 0x5b,
  Backslash = 0x5c,
  CloseSquare = 0x5d,
  Underscore = 0x5f,
  LowerA = 0x61,
  LowerC = 0x63,
  LowerE = 0x65,
  LowerI = 0x69,
  LowerK = 0x6b,
  LowerT = 0x74,
  LowerX = 0x78,
  OpenBrace = 0x7b,
  CloseBrace = 0x7d,
}

/** Names are hashed by FNV-1a, kept small enough for every engine's integers. */
export enum NameHash {
  Prime = 16777619,
  Mask = 0x3fffffff,
}
