// What the first release stored. Every later one must open it whole, so never change these.

export const savedSession = {
  key: "dagfold.session.v1",
  value: {
    source:
      "; café <b>\r\ndefine i8 @f(i8 %x) {\r\n  ret i8 %x\r\n}\r\ndefine i8 @g(i8 %x) {\r\n  %r = mul i8 %x, 3\r\n  %s = urem i8 %r, 4\r\n  ret i8 %s\r\n}",
    rules: "thrice: (urem (mul x, 3), 4) -> (and (neg x), 3)\n",
    target: "riscv64-zba",
    passes: "scalarize,combine",
    functionName: "g",
  },
};

/** A link to the same session. */
export const fragment =
  "v1.eJxdkE1qwzAQha_yGAjIoKxqSnB-6AlyAm9kZewIbDmMpBBscqCeoxcrUrtJlvO9977FrBTmJJapoT2s6X--cehOrbT-wr3zDLfDV6_cDptHhTUHgHBEIfl8vpWHt_JGcMSUxr-Fxsc_DjgiCU-Fi0b96g7FTZokjRyooXgVZ7mBKiOVjdlWadQVtico4y9Qngc8qsxbT5qikYEjNSQu2PtnvV06Q5puJoQiDdaMRtzC2s5T5zyTpj55G93sz2bKbxno-QteFVsb";
