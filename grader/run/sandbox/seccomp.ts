/**
 * A seccomp filter that closes what namespaces leave open between one case and the next, since they share a sandbox
 * and a user with their parent. Each entry gives a system call's number on x86-64 and on AArch64.
 */
type SystemCall = readonly [x64: number, arm64: number];

const refused: Readonly<Record<string, SystemCall>> = {
  // Reaching into the parent.
  ptrace: [101, 117],
  process_vm_readv: [310, 270],
  process_vm_writev: [311, 271],
  pidfd_getfd: [438, 438],
  setpriority: [141, 140],
  ioprio_set: [251, 30],
  // State that would outlive the case.
  shmget: [29, 194],
  semget: [64, 190],
  msgget: [68, 186],
  mq_open: [240, 180],
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  setxattr: [188, 5],
  lsetxattr: [189, 6],
  fsetxattr: [190, 7],
  setxattrat: [463, 463],
  // Memory that no limit would count.
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  // New namespaces, and parts of the kernel that no coursework needs. The C library falls back from clone3 to clone.
  unshare: [272, 97],
  setns: [308, 268],
  clone3: [435, 435],
  io_uring_setup: [425, 425],
  bpf: [321, 280],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
};

const jumpIfEqual = 0x15;
const jumpIfAtLeast = 0x35;
const jumpIfAnyBit = 0x45;
const parentId = 1;
const newUserNamespace = 0x1000_0000;
/** These sockets lead to a virtual machine's host, past the network namespace. */
const virtualSockets = 40;

/** A lease on stdin would block us, and so every other submission, when we next open the file. */
const setLease = 1024;
/** With this flag, some file systems let a file take any amount of space past the limit on its size. */
const keepSize = 1;

const refusedByArgument: Readonly<
  Record<string, readonly [SystemCall, argument: number, test: number, value: number]>
> = {
  prlimit64: [[302, 261], 0, jumpIfEqual, parentId],
  sched_setparam: [[142, 118], 0, jumpIfEqual, parentId],
  sched_setscheduler: [[144, 119], 0, jumpIfEqual, parentId],
  sched_setaffinity: [[203, 122], 0, jumpIfEqual, parentId],
  sched_setattr: [[314, 274], 0, jumpIfEqual, parentId],
  clone: [[56, 220], 0, jumpIfAnyBit, newUserNamespace],
  socket: [[41, 198], 0, jumpIfEqual, virtualSockets],
  fcntl: [[72, 25], 1, jumpIfEqual, setLease],
  fallocate: [[285, 47], 1, jumpIfAnyBit, keepSize],
};

const architectures: Readonly<Record<string, {readonly column: 0 | 1; readonly id: number}>> = {
  x64: {column: 0, id: 0xc000_003e},
  arm64: {column: 1, id: 0xc000_00b7},
};

type Instruction = readonly [code: number, ifTrue: number, ifFalse: number, value: number];

const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const allow: Instruction = [0x06, 0, 0, 0x7fff_0000];
/** ENOSYS, which libraries take as a cue to use an older call. */
const refuse: Instruction = [0x06, 0, 0, 0x0005_0026];
const offsets = {call: 0, architecture: 4, firstArgument: 16};
/** Calls from here up belong to the x32 ABI, which would be a way round the list. */
const firstX32Call = 0x4000_0000;

/** The compiled filter, or undefined on a processor whose call numbers we do not know. */
export function seccompFilter(): Buffer | undefined {
  const architecture = architectures[process.arch];
  if (!architecture) return undefined;
  const program: Instruction[] = [load(offsets.architecture), [jumpIfEqual, 1, 0, architecture.id], refuse];
  program.push(load(offsets.call), [jumpIfAtLeast, 0, 1, firstX32Call], refuse);
  for (const call of Object.values(refused)) program.push([jumpIfEqual, 0, 1, call[architecture.column]], refuse);
  for (const [call, argument, test, value] of Object.values(refusedByArgument)) {
    program.push([jumpIfEqual, 0, 4, call[architecture.column]], load(offsets.firstArgument + argument * 8));
    program.push([test, 0, 1, value], refuse, allow);
  }
  program.push(allow);

  const filter = Buffer.alloc(program.length * 8);
  for (const [index, [code, ifTrue, ifFalse, value]] of program.entries()) {
    filter.writeUInt16LE(code, index * 8);
    filter.writeUInt8(ifTrue, index * 8 + 2);
    filter.writeUInt8(ifFalse, index * 8 + 3);
    filter.writeUInt32LE(value, index * 8 + 4);
  }
  return filter;
}
