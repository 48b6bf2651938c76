// With combining turned off, the way through text must lose nothing that clang's flags ask for.
import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

const source = `
extern int consume(int *, int);
_Thread_local int perThread = 3;
int shared;
static const char *const names[] = { "zero", "one", "two" };
struct Point { int x, y; float weight; };

static inline int scale(int value, int factor) { return value * factor + perThread; }
__attribute__((constructor)) static void start(void) { shared = consume(&shared, 0); }
__attribute__((weak)) const char *nameOf(unsigned index) { return index < 3 ? names[index] : "many"; }

float total(const struct Point *points, int count) {
  float sum = 0;
  for (int index = 0; index < count; index++) sum += points[index].weight * scale(points[index].x, count);
  return sum;
}

int dispatch(int kind, int (*callback)(int)) {
  int buffer[32];
  switch (kind) {
    case 0: return consume(buffer, 7);
    case 1: return callback(kind) + 1;
    case 2: return scale(kind, shared);
    case 3: return __atomic_fetch_add(&shared, 1, __ATOMIC_SEQ_CST);
    case 4: return consume(buffer + shared, kind) * 2;
    default: return -1;
  }
}

#ifdef __cplusplus
struct Base { virtual ~Base(); virtual int get() { return 1; } };
template <class T> T twice(T value) { Base guard; try { return consume(&value, 2); } catch (int) { throw; } }
template int twice(int);
#endif
`;

const riscv = "--target=riscv64-linux-gnu -march=rv64gc_zba";
const cortex = "--target=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55";

/** Sections with their sizes, symbols, relocations, attributes, code and debug statistics. */
const describeObjects = `for file in *.o *.dwo; do [ -e $file ] || continue
  llvm-readelf-22 -hSsrgA $file; llvm-objdump-22 -s $file; llvm-dwarfdump-22 --statistics $file
done; ls; cat *.gcno 2> /dev/null | cksum`;

function compareWithPlain(clang, flags) {
  const sandbox = new Sandbox({ "a.c": source });
  const [plain, launched] = ["", "dagfold cc --passes none"].map((launcher) =>
    sandbox.run(`rm -f *.o *.dwo *.gcno; ${launcher} ${clang} -O2 ${flags} -c a.c && { ${describeObjects}; }`),
  );
  expect(plain.stdout).toContain("dispatch");
  expect(launched).toEqual(plain);
}

test.each([
  "",
  "-O3 -march=x86-64-v4 -ffast-math",
  "-Os -fPIC -fvisibility=hidden -fno-plt",
  "-femulated-tls",
  "-ffunction-sections -fdata-sections -fno-unique-section-names",
  "-g",
  "-g3 -gdwarf-4 -gz -fdebug-prefix-map=/tmp=/elsewhere",
  "-g -gsplit-dwarf",
  "-g -grecord-command-line -frecord-command-line",
  "-g -fsanitize=address,undefined",
  "-fsanitize=thread",
  "-fsanitize=memory -fsanitize-coverage=trace-pc-guard",
  "--coverage",
  "-fprofile-instr-generate -fcoverage-mapping",
  "-fstack-protector-all -fcf-protection -fno-omit-frame-pointer -fstack-size-section -fpatchable-function-entry=4",
  "-m32 -fno-pic -fcommon -fno-use-init-array -fno-addrsig",
  "-mcmodel=large -ftls-model=local-exec -fbasic-block-sections=all",
  "-x c++ -g -fdebug-types-section",
  riscv,
  `${riscv} -g -mno-relax -ffunction-sections -femulated-tls`,
  `${riscv}_zbb_v -mabi=lp64 -msave-restore -mcmodel=medany -msmall-data-limit=16`,
  `${riscv} -g -fsanitize=address --coverage`,
  cortex,
  `${cortex} -g -gsplit-dwarf -ffunction-sections -fdata-sections`,
  `${cortex} -fshort-enums -fshort-wchar -mno-unaligned-access`,
  `${cortex} -x c++ -mbranch-protection=standard -ffp-contract=fast`,
  "--target=thumbv6m-none-eabi -Oz -femulated-tls -fsanitize=undefined -fsanitize-trap=undefined",
])("the object is clang's own with -O2 %s", (flags) => compareWithPlain("clang-22", flags));

test.each(["-g -gsplit-dwarf -femulated-tls -fsanitize=address", `${cortex} -ffunction-sections -x c++`])(
  "the object is clang 14's own with -O2 %s",
  (flags) => compareWithPlain("clang-14", flags),
);
